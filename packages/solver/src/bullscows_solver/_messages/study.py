"""Strategies, their results and their books."""

MESSAGES: dict[str, tuple[str, str]] = {
    "tally.secrets": ("Answers", "답의 수"),
    "tally.total": ("Total", "합계"),
    "tally.average": ("Average", "평균"),
    "tally.worst": ("Worst", "최악"),
    "tally.histogram": ("Answers found in so many guesses:", "추측 횟수별 답의 수:"),
    "book.damaged": (
        "{path} is damaged, or is no strategy book. Make it again with `bc optimize --out`.",
        "{path} 파일이 손상되었거나 전략집이 아닙니다. `bc optimize --out`으로 다시 만드세요.",
    ),
    "book.newer": (
        "{path} is a strategy book of format {version}, and this release reads {known}. Upgrade bullscows.",
        "{path} 전략집은 형식이 {version}판인데 이 버전은 {known}판을 읽습니다. bullscows를 업그레이드하세요.",
    ),
    "book.rules": (
        "{path} is a book for other rules (“{made_for}”) than these (“{rules}”). Choose its rules with --rules or the flags it was made with.",
        "{path} 전략집은 지금 규칙(“{rules}”)이 아닌 다른 규칙(“{made_for}”)용입니다. --rules나 만들 때 쓴 옵션으로 그 규칙을 고르세요.",
    ),
    "book.judge": (
        "{path} is a book for {made_for}, but {judge} is in force. Make another with `bc optimize --out`.",
        "{path} 전략집은 {made_for}용인데 지금은 {judge}을 씁니다. `bc optimize --out`으로 새로 만드세요.",
    ),
    "judge.standard": ("the standard judge", "기본 판정"),
    "judge.plugin": ("the judge of plugin {plugin}", "{plugin} 플러그인의 판정"),
    "judge.many_scores": (
        "The judge in force for {rules} gives more than {limit} different scores, which is the solver's limit.",
        "{rules} 규칙의 판정은 서로 다른 점수가 솔버의 한도인 {limit}가지를 넘습니다.",
    ),
}
