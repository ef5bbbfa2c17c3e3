"""`list`, `solve`, `crack`, and wrong scores."""

MESSAGES: dict[str, tuple[str, str]] = {
    "list.start": ("Start", "시작"),
    "list.left": ("{n} left", "{n}개 남음"),
    "list.certain": ("Certain:", "반드시 있음:"),
    "list.ruled_out": ("Ruled out:", "없음:"),
    "list.position": ("Position {n}:", "{n}번째 자리:"),
    "list.nothing": ("(none)", "(해당 없음)"),
    "solve.guess": ("Guess {guess}.", "다음 추측: {guess}"),
    "solve.probe": (
        "Guess {guess}. It is a probe: it cannot be the answer, but it sorts out the rest.",
        "다음 추측: {guess} (탐색용: 정답일 수는 없지만 남은 답을 잘 가려냅니다)",
    ),
    "solve.certain": ("The answer is {answer}.", "정답은 {answer}입니다."),
    "solve.won": (
        "Already solved: the answer is {answer}.",
        "이미 맞혔습니다. 정답은 {answer}입니다.",
    ),
    "solve.many": ("{n} answers fit.", "가능한 답은 {n}개입니다."),
    "solve.few": ("{n} answers fit: {answers}.", "가능한 답은 {n}개입니다: {answers}."),
    "solve.to_go": (
        "Guesses to go, with this one: {average} on average, {worst} at worst.",
        "이번 추측을 포함해 평균 {average}번, 많아도 {worst}번이면 맞힙니다.",
    ),
    "solve.about": (
        "Guesses to go, with this one: about {average} on average.",
        "이번 추측을 포함해 평균 약 {average}번 걸립니다.",
    ),
    "solve.optimal": ("This average is proven optimal.", "이 평균이 최적임이 증명되었습니다."),
    "solve.optimal_candidate": (
        "This average is proven optimal for play without probes.",
        "탐색용 추측을 쓰지 않을 때 이 평균이 최적임이 증명되었습니다.",
    ),
    "solve.unproven_book": (
        "This follows a strategy book, and is not proven optimal.",
        "전략집을 따른 추측이며, 최적임이 증명되지는 않았습니다.",
    ),
    "solve.estimate": (
        "Not proven optimal: too much is left to search, so this looks one guess ahead.",
        "최적임이 증명되지는 않았습니다. 다 따져 보기에는 경우가 많아 한 수만 내다보았습니다.",
    ),
    "solve.off_book": (
        "These clues leave the lines of {path}, so the advice is the solver's own.",
        "이 단서는 {path} 전략집의 수순에 없어 솔버가 직접 골랐습니다.",
    ),
    "wrong.contradiction": (
        "No answer fits: these clues contradict each other.",
        "맞는 답이 없습니다. 단서끼리 모순됩니다.",
    ),
    "wrong.one_of": (
        "If just one score is wrong, it is {n|this one|one of these}:",
        "점수 하나만 틀렸다면 {n|이것입니다|다음 중 하나입니다}.",
    ),
    "wrong.several": (
        "No single correction makes them fit, so at least two scores are wrong.",
        "하나만 고쳐서는 맞지 않으니 틀린 점수가 둘 이상입니다.",
    ),
    "wrong.suspect": (
        "Clue {n}, {guess} ({score}), could have been",
        "{n}번째 단서 {guess}({score})의 가능한 점수",
    ),
    "wrong.leaves": ("{score}: {n} answers fit", "{score}: 가능한 답 {n}개"),
    "wrong.leaves_one": ("{score}: the answer is {answer}", "{score}: 정답은 {answer}"),
    "wrong.for_secret": (
        "If the answer is {secret}, {n|this score is|these scores are} wrong:",
        "정답이 {secret}일 때 틀린 점수는 다음과 같습니다.",
    ),
    "wrong.mistake": (
        "Clue {n}, {guess}, scores {right}, not {score}.",
        "{n}번째 단서 {guess}: 맞는 점수는 {right}입니다(적힌 점수: {score}).",
    ),
    "wrong.none": (
        "Every score is right for {secret}.",
        "정답이 {secret}일 때 모든 점수가 맞습니다.",
    ),
    "wrong.swapped": (
        "Everything fits with {bulls} and {cows} the other way round. Were they swapped?",
        "{bulls}·{cows} 순서를 바꿔 읽으면 모두 맞습니다. 거꾸로 적지 않았나요?",
    ),
    "wrong.rare": (
        "The scores could also be right, if the word is too rare to be among the answers.",
        "점수는 맞는데 정답 목록에 없는 드문 낱말일 수도 있습니다.",
    ),
    "with_hint": ("{cause} {hint}", "{cause} {hint}"),
    "wrong.give_secret": (
        "If you know the answer, add --secret CODE to see which.",
        "정답을 안다면 --secret 옵션으로 어느 것인지 확인할 수 있습니다.",
    ),
    "crack.opening": (
        "Think of a code: {rules}. I will guess it.",
        "답을 하나 생각하세요({rules}). 제가 맞혀 보겠습니다.",
    ),
    "crack.common": (
        "It must be a common word: I may guess rarer ones, but they are never the answer.",
        "흔한 낱말이어야 합니다. 드문 낱말은 추측에만 쓰고 정답으로는 보지 않습니다.",
    ),
    "crack.help": (
        "Score each guess with {bulls}, then {cows}, like 1,2 or 1A2B or out. Type yes when I have it.\n"
        "undo takes back a score, fix 2 1,0 changes the second one, and quit stops.",
        "추측마다 1,2 또는 1S 2B 또는 아웃처럼 {bulls}, {cows} 순서로 점수를 알려 주세요. 맞혔으면 “정답”이라고 하세요.\n"
        "“취소”는 점수를 무르고, “수정 2 1,0”은 두 번째 점수를 고치고, “종료”는 끝냅니다.",
    ),
    "crack.guess": ("Guess {turn}: {guess} ({left})", "{turn}번째 추측: {guess} ({left})"),
    "crack.probe": (
        "Guess {turn}: {guess} ({left}; this one is a probe)",
        "{turn}번째 추측: {guess} ({left}, 탐색용)",
    ),
    "crack.score": ("Score: ", "점수: "),
    "crack.repair": (
        "Type fix with a clue's number and its right score, or undo, or tell me your code.",
        "“수정”과 단서 번호와 맞는 점수를 쓰거나, “취소”하거나, 생각한 답을 알려 주세요.",
    ),
    "crack.repair_prompt": ("Fix, undo, or your code: ", "수정, 취소 또는 정답: "),
    "crack.no_score_yet": ("There is no score to take back yet.", "아직 무를 점수가 없습니다."),
    "crack.no_guess": (
        "No guess is waiting for a score, since no answer fits.",
        "맞는 답이 없어서 점수를 기다리는 추측이 없습니다.",
    ),
    "crack.other_guess": (
        "That is a score for {other}, but the guess is {guess}. Give the score of {guess}.",
        "{other}의 점수를 적었지만 추측은 {guess}입니다. {guess}의 점수를 알려 주세요.",
    ),
    "crack.bad_fix": (
        "Write fix, the number of a guess that has a score, and its right score, like fix 1 0,2.",
        "“수정 1 0,2”처럼 이미 점수를 준 추측의 번호와 맞는 점수를 쓰세요.",
    ),
    "crack.solved": (
        "Your code is {answer}. That took {n} {n|guess|guesses}.",
        "정답은 {answer}입니다. {n}번 만에 맞혔습니다.",
    ),
    "crack.unfinished": ("Stopped before the code was found.", "답을 맞히기 전에 끝냈습니다."),
}
