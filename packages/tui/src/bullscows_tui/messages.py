"""What only the REPL says. Everything about the game itself is in the core's catalogue."""

from bullscows import BullscowsError, Messages

MESSAGES: Messages = {
    "repl.welcome": (
        "Type a guess, or /help. Tab completes commands, and Ctrl-D leaves.",
        "추측이나 /help를 입력하세요. Tab은 명령 완성, Ctrl-D는 나가기입니다.",
    ),
    "repl.next": ("Next: {commands}", "다음: {commands}"),
    "repl.no_game": (
        "No game is running. Type new or daily.",
        "진행 중인 게임이 없습니다. new나 daily를 입력하세요.",
    ),
    "repl.not_over": (
        "That comes once the game is over. Finish it, or type giveup.",
        "게임이 끝난 뒤에 쓸 수 있습니다. 끝까지 풀거나 giveup을 입력하세요.",
    ),
    "repl.unknown": (
        "There is no command “{name}”. Tab lists them.",
        "“{name}” 명령은 없습니다. Tab을 누르면 목록이 나옵니다.",
    ),
    "repl.see_help": ("/help lists the commands.", "명령 목록은 /help입니다."),
    "repl.no_code": (
        "Paste the code or link after accept.",
        "accept 뒤에 코드나 링크를 붙여 넣으세요.",
    ),
    "repl.quotes": ("A quotation mark is not closed.", "따옴표가 닫히지 않았습니다."),
    "repl.is_guess": (
        "This is a guess here. The command is /{name}.",
        "여기서는 추측으로 처리됩니다. 명령은 /{name}입니다.",
    ),
    "repl.past": (
        "Play a past board with: daily YYYY-MM-DD",
        "지난 문제는 daily YYYY-MM-DD로 풀 수 있습니다.",
    ),
    "repl.commands": ("Commands", "명령"),
    "repl.keys": (
        "Where a command is also a valid guess, put / before it. Ctrl-C drops the line.",
        "명령이 추측으로도 읽힐 때는 앞에 /를 붙이세요. Ctrl-C는 입력 중인 줄을 지웁니다.",
    ),
    "toolbar.best": ("best {n}", "최고 {n}번"),
    "toolbar.no_best": ("no best yet", "최고 기록 없음"),
    "toolbar.today": ("today: solved in {n}", "오늘: {n}번 만에 성공"),
    "toolbar.unsolved": ("today: unsolved", "오늘: 미해결"),
    "command.new": ("Start a new game.", "새 게임을 시작합니다."),
    "command.daily": (
        "Play today's board, or that of a DATE.",
        "오늘 또는 지정한 날짜의 문제를 풉니다.",
    ),
    "command.rules": (
        "List the rule sets, or switch to NAME.",
        "규칙 목록을 보거나 이름을 주어 바꿉니다.",
    ),
    "command.records": (
        "Show bests, streaks and a MONTH's calendar.",
        "최고 기록, 연속 기록, 달력을 봅니다.",
    ),
    "command.giveup": ("End this game and see the answer.", "포기하고 정답을 봅니다."),
    "command.share": (
        "Show the result to paste into a chat.",
        "채팅에 붙여 넣을 결과를 보여 줍니다.",
    ),
    "command.challenge": (
        "Make a code from the last game, or from a SECRET.",
        "방금 한 게임이나 지정한 답으로 도전 코드를 만듭니다.",
    ),
    "command.accept": ("Play a challenge CODE.", "도전 코드의 문제를 풉니다."),
    "command.duel": (
        "Play against a friend, or with --computer.",
        "친구와, 또는 --computer로 컴퓨터와 대결합니다.",
    ),
    "command.crack": (
        "Think of a code, and score the computer's guesses.",
        "답을 하나 정하고 컴퓨터의 추측을 채점합니다.",
    ),
    "command.review": (
        "See the skill and luck in the last game.",
        "방금 한 게임의 실력과 운을 봅니다.",
    ),
    "command.lang": ("Switch between en and ko.", "en과 ko 사이에서 언어를 바꿉니다."),
    "command.help": ("Explain the game and the commands.", "게임과 명령을 설명합니다."),
    "command.quit": ("Leave.", "나갑니다."),
}


class ReplError(BullscowsError):
    messages = MESSAGES
