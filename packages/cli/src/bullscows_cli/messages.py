"""What only `bc` says. Everything about the game itself is in the core's catalogue."""

from bullscows import BullscowsError, Messages, Refusal

MESSAGES: Messages = {
    "calculator.missing": (
        "This looks like a call to the calculator bc, but there is none on PATH. "
        "Install it, or run `bc play` for Bulls and Cows.",
        "계산기 bc를 부른 것 같은데 PATH에 없습니다. 계산기를 설치하거나, 숫자 야구를 하려면 `bc play`를 실행하세요.",
    ),
    "command.unknown": (
        "There is no command “{name}”. Did you mean `{prog} {nearest}`? See `{prog} --help`.",
        "“{name}” 명령은 없습니다. `{prog} {nearest}`을(를) 찾으시나요? `{prog} --help`를 보세요.",
    ),
    "play.prompt": ("Guess {n} › ", "{n}번째 › "),
    "play.keys": (
        "Type a guess, or help, giveup or quit.",
        "추측을 입력하세요. (도움말, 포기, 종료)",
    ),
    "play.free": ("No try was used.", "기회는 줄지 않았습니다."),
    "play.offer": ("Look back on it: {command}", "복기하기: {command}"),
    "play.dare": ("Challenge a friend: {command}", "친구에게 도전장: {command}"),
    "play.secret": ("--secret: {cause}", "--secret: {cause}"),
    "play.challenge_alone": (
        "A challenge brings its own secret and rules. Leave out {flag}.",
        "도전 코드에 정답과 규칙이 들어 있습니다. {flag}을(를) 빼세요.",
    ),
    "judge.secret": ("The secret: {cause}", "정답: {cause}"),
    "judge.guess": ("The guess: {cause}", "추측: {cause}"),
    "challenge.no_secret": (
        "Give the secret, like `{prog} 472`, or add --random.",
        "`{prog} 472`처럼 비밀 답을 주거나 --random을 붙이세요.",
    ),
    "records.past": (
        "Play a past board: {prog} daily --date {day}",
        "지난 문제 풀기: {prog} daily --date {day}",
    ),
    "reset.ask": (
        "Erase {bests} {bests|best|bests} and {days} daily {days|count|counts}? A backup is kept. [y/N] ",
        "최고 기록 {bests}개와 날짜 기록 {days}개를 지울까요? 백업은 남습니다. [y/N] ",
    ),
    "reset.kept": (
        "Nothing was erased. Answer y, or add --yes.",
        "아무것도 지우지 않았습니다. y라고 답하거나 --yes를 붙이세요.",
    ),
    "reset.done": (
        "The records are erased. To bring them back: {command}",
        "기록을 지웠습니다. 되돌리려면: {command}",
    ),
    "reset.empty": ("There are no records to erase.", "지울 기록이 없습니다."),
    "rules.size": ("{n} {n|answer|answers}", "답 {n}개"),
    "rules.variants": ("also {first} … {last}", "{first} … {last}도 있음"),
    "plugins.plugins": ("Plugins", "플러그인"),
    "plugins.hooks": ("Hooks, and who is asked, in order", "훅과 응답 순서"),
    "sheet.title": ("Bulls and Cows", "숫자 야구"),
    "sheet.secret": ("My secret (fold it under)", "나의 비밀 답 (접어서 가리세요)"),
    "sheet.mine": ("My guesses", "나의 추측"),
    "sheet.theirs": ("Their guesses", "상대의 추측"),
    "sheet.symbols": ("Cross out", "지워 가며 쓰세요"),
    "sheet.more": (
        "These rules allow {tries} tries; go on to another sheet.",
        "이 규칙의 기회는 {tries}번입니다. 다음 장에 이어서 쓰세요.",
    ),
    "sheet.written": (
        "Wrote {path}. Open it in a browser and print one for each player.",
        "{path} 파일을 만들었습니다. 브라우저에서 열어 한 사람에 한 장씩 인쇄하세요.",
    ),
    "sheet.exists": (
        "{path} exists. Choose a file with --out.",
        "{path} 파일이 이미 있습니다. --out으로 파일을 고르세요.",
    ),
}


class CliError(BullscowsError):
    messages = MESSAGES

    @classmethod
    def about(cls, key: str, refusal: Refusal) -> "CliError":
        """A refused argument. The wrong length often means that the rules were not chosen."""
        hinted = BullscowsError("clue.other_rules", cause=refusal)
        return cls(key, cause=hinted if refusal.code == "length" else refusal)
