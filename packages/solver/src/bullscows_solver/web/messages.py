"""The labels of the solver page and the review. Their sentences are the commands' own."""

from bullscows import Messages

MESSAGES: Messages = {
    "solver.title": ("Solver", "솔버"),
    "solver.rules": ("Rules", "규칙"),
    "solver.thinking": ("Thinking…", "생각하는 중…"),
    "solver.retry": ("Try again", "다시 시도"),
    "solver.no_rules": (
        "This site has no rule set “{name}”. Choose one from the list.",
        "이 사이트에는 “{name}” 규칙이 없습니다. 목록에서 고르세요.",
    ),
    "solver.bad_link": (
        "The clues in this address cannot be read. {cause}",
        "이 주소의 단서를 읽을 수 없습니다. {cause}",
    ),
    # The clues
    "solver.clues": ("Clues", "단서"),
    "solver.empty": (
        "Add the guesses made so far, with their scores. Or think of a code, and score mine.",
        "지금까지의 추측과 점수를 넣으세요. 답을 하나 생각하고 제 추측에 점수를 매겨도 됩니다.",
    ),
    "solver.add": ("Add a clue", "단서 추가"),
    "solver.paste": ("Paste clues", "붙여 넣기"),
    "solver.undo": ("Undo", "되돌리기"),
    "solver.clear": ("Start again", "처음부터"),
    "solver.edit": ("Edit clue {n}", "{n}번째 단서 고치기"),
    "solver.remove": ("Remove clue {n}", "{n}번째 단서 지우기"),
    "solver.suspect": ("Wrong?", "틀렸나요?"),
    "solver.clue": ("{guess}: {score}.", "{guess}: {score}."),
    "solver.numbered": ("Clue {n}, {clue}", "{n}번째 단서 {clue}"),
    "solver.removed": ("Removed clue {n}.", "{n}번째 단서를 지웠습니다."),
    "solver.undone": ("Undone.", "되돌렸습니다."),
    "solver.cleared": ("No clues.", "단서가 없습니다."),
    "solver.read": ("Read {n} {n|clue|clues}.", "단서 {n}개를 읽었습니다."),
    # Entering one
    "solver.guess": ("The guess", "추측"),
    "solver.continue": ("Next", "다음"),
    "solver.change_guess": ("Change the guess", "추측 바꾸기"),
    "solver.ask_score": ("What did it score?", "점수가 어떻게 나왔나요?"),
    "solver.win": ("That's it!", "정답!"),
    "solver.other_scores": ("It got another score", "다른 점수가 나왔어요"),
    "solver.other_scores_note": (
        "These contradict the other clues. Pick one, and I will look for the wrong score.",
        "다른 단서와 모순되는 점수입니다. 고르면 어느 점수가 틀렸는지 찾아 드립니다.",
    ),
    "solver.type_score": ("Or type it, like 1,2 or 1A2B", "직접 입력 (예: 1,2 또는 1S 2B)"),
    "solver.done": ("Done", "완료"),
    # Pasting many
    "solver.paste_label": (
        "One clue on each line, in any notation. A table from a spreadsheet works too.",
        "한 줄에 단서 하나씩, 어떤 표기법이든 됩니다. 스프레드시트의 표도 읽습니다.",
    ),
    "solver.paste_add": ("Add these clues", "단서 추가"),
    "solver.paste_replace": ("Replace my clues", "기존 단서와 바꾸기"),
    "solver.paste_file": ("Open a file", "파일 열기"),
    "solver.read_as": ("Switch to {name}", "{name} 규칙으로 읽기"),
    "solver.paste_empty": (
        "There is no clue here yet. Write one like {example}.",
        "아직 단서가 없습니다. {example}처럼 쓰세요.",
    ),
    "solver.paste_large": (
        "That is over the limit of {limit} MB. Paste only the clues.",
        "한도인 {limit} MB를 넘습니다. 단서만 붙여 넣으세요.",
    ),
    # The core's text names its flags, which a page has none of.
    "clue.other_rules": (
        "{cause} If the game had other rules, choose them at the top of the page.",
        "{cause} 다른 규칙의 게임이라면 페이지 위쪽에서 규칙을 고르세요.",
    ),
    # The next guess
    "solver.next": ("Next guess", "다음 추측"),
    "solver.answer": ("The answer", "정답"),
    "solver.solved": ("Solved", "맞혔습니다"),
    "solver.solved_in": ("That took {n} {n|guess|guesses}.", "{n}번 만에 맞혔습니다."),
    "solver.proven": ("Proven best average", "평균 최적 증명됨"),
    "solver.unproven": ("Not proven", "증명 안 됨"),
    "solver.probe": ("Probe", "탐색용"),
    "solver.probe_note": (
        "A probe cannot be the answer, but it sorts out the rest.",
        "정답일 수는 없지만 남은 답을 잘 가려내는 추측입니다.",
    ),
    "solver.to_go": ("Guesses to go, with this one", "이번을 포함해 남은 추측"),
    "solver.average": ("on average", "평균"),
    "solver.worst": ("at worst", "최대"),
    "solver.candidates_only": ("Only guess what may be the answer", "정답일 수 있는 것만 추측"),
    # What is left
    "solver.left": ("What is left", "남은 답"),
    "solver.count": ("{n} of {all}", "{all}개 중 {n}개"),
    "solver.answers": ("Answers that fit", "가능한 답"),
    "solver.more": ("Show {n} more", "{n}개 더 보기"),
    # A wrong score
    "solver.wrong": ("A score is wrong", "틀린 점수가 있습니다"),
    "solver.leaves_one": ("the answer is {answer}", "정답은 {answer}"),
    "solver.swap": ("Swap them in every clue", "모든 단서에서 바꾸기"),
    "solver.swapped": ("Swapped.", "순서를 바꿨습니다."),
    "solver.correct": ("Correct it", "고치기"),
    "solver.correct_all": ("Correct them", "모두 고치기"),
    "solver.corrected": ("Corrected.", "고쳤습니다."),
    "solver.know": ("I know the answer", "정답을 알아요"),
    "solver.check": ("Check", "확인"),
    # The review
    "review.title": ("Review", "복기"),
    "review.nothing": (
        "There is no guess to review. Make a few next time, and see how good they were.",
        "돌아볼 추측이 없습니다. 다음 게임에서 추측한 뒤에 다시 열어 보세요.",
    ),
    "review.each": ("Guess by guess", "추측별로 보기"),
    "review.guess_and_left": ("Guess and answers left", "추측과 남은 답"),
    "review.none_better": ("none", "없음"),
    "review.cannot_export": (
        "The review cannot follow the judge of plugin {plugin} for {rules}, whose word list has guesses that are no answers. Build without --with review, or disable that plugin (see `bc plugins`).",
        "{rules} 규칙에는 정답이 아닌 추측용 단어가 있어 복기가 {plugin} 플러그인의 판정을 따를 수 없습니다. --with review 없이 만들거나 그 플러그인을 끄세요(`bc plugins` 참고).",
    ),
}
