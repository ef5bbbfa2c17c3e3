"""What `bc optimize` says, in English and Korean."""

from bullscows import BullscowsError, Messages

MESSAGES: Messages = {
    "optimize.no_extra": (
        '`bc optimize` needs the extra “exact”, which brings numba ({reason}). In your copy of bullscows run `pip install ".[exact]"`, or use `uv run --extra exact bc optimize`.',
        '`bc optimize`에는 numba가 들어 있는 “exact” 추가 기능이 필요합니다({reason}). bullscows 폴더에서 `pip install ".[exact]"`를 실행하거나 `uv run --extra exact bc optimize`를 쓰세요.',
    ),
    "optimize.too_large": (
        "These rules have {guesses} codes, over the exact search's limit of {limit}. Use smaller rules, or `bc stats --strategy entropy` for a good strategy with no proof.",
        "이 규칙의 코드는 {guesses}개로, 완전 탐색의 한도인 {limit}개를 넘습니다. 더 작은 규칙을 쓰거나, 증명 없는 좋은 전략이면 `bc stats --strategy entropy`를 쓰세요.",
    ),
    "optimize.slow_judge": (
        "A plugin's judge would have to give {scores} scores, over the limit of {limit}. Use smaller rules, or disable that plugin (see `bc plugins`).",
        "플러그인의 판정으로 점수 {scores}개를 매겨야 해서 한도인 {limit}개를 넘습니다. 더 작은 규칙을 쓰거나 그 플러그인을 끄세요(`bc plugins` 참고).",
    ),
    "optimize.many_scores": (
        "The judge in force gives more than {limit} different scores, which is the exact search's limit.",
        "지금 쓰는 판정은 서로 다른 점수가 완전 탐색의 한도인 {limit}가지를 넘습니다.",
    ),
    "optimize.memory": (
        "This search needs at least {needed} MB, and may use {allowed} MB. Raise --memory, or use smaller rules.",
        "이 탐색에는 메모리가 적어도 {needed} MB 필요한데 {allowed} MB까지만 허용되어 있습니다. --memory를 높이거나 더 작은 규칙을 쓰세요.",
    ),
    "optimize.range": (
        "--{flag} takes a number from {low} to {high}.",
        "--{flag}에는 {low}부터 {high}까지의 수를 주세요.",
    ),
    "optimize.out": (
        "The book could not be saved as {path}. Give --out a file name in a folder that you can write to.",
        "전략집을 {path}(으)로 저장할 수 없습니다. --out에 쓸 수 있는 폴더의 파일 이름을 주세요.",
    ),
    "optimize.compiling": (
        "Compiling the search. The result is kept for next time.",
        "탐색 코드를 컴파일하는 중입니다. 결과는 다음에도 쓰도록 보관합니다.",
    ),
    "optimize.scoring": (
        "Asking the plugin's judge for {scores} scores.",
        "플러그인의 판정으로 점수 {scores}개를 매기는 중입니다.",
    ),
    "optimize.progress": (
        "{seconds} s, {best}; {stage}; {nodes} nodes",
        "{seconds}초, {best}; {stage}; 노드 {nodes}개",
    ),
    "optimize.best.none": ("no tree yet", "아직 전략 없음"),
    "optimize.best.total": ("best {total}", "최선 {total}"),
    "optimize.best.worst": ("best {count} at {worst}", "최선 {worst}번에 {count}개"),
    "optimize.stage.narrow": (
        "trying {width} {width|guess|guesses} a turn",
        "차례마다 추측 {width}개 시도",
    ),
    "optimize.stage.proof": (
        "opening {opening}/{openings} costs {floor} or more",
        "첫 추측 {opening}/{openings}은 {floor} 이상",
    ),
    "optimize.title": ("{rules}, opening with {guess}", "{rules} 규칙, 첫 추측 {guess}"),
    "optimize.proven.total": (
        "Proven: no strategy has a lower total.",
        "증명됨: 합계가 더 작은 전략은 없습니다.",
    ),
    "optimize.proven.within": (
        "Proven: no strategy within {limit} {limit|guess|guesses} has a lower total.",
        "증명됨: {limit}번 안에 맞히는 전략 가운데 합계가 더 작은 것은 없습니다.",
    ),
    "optimize.proven.worst": (
        "Proven: every strategy has at least {bound} {bound|answer that takes|answers that take} {worst} {worst|guess|guesses}, or one that takes more.",
        "증명됨: 어떤 전략이든 {worst}번 걸리는 답이 {bound}개 이상이거나, 그보다 오래 걸리는 답이 있습니다.",
    ),
    "optimize.proven.none": (
        "Proven: no strategy finds every answer of {rules} within {limit} {limit|guess|guesses}.",
        "증명됨: {rules} 규칙의 모든 답을 {limit}번 안에 맞히는 전략은 없습니다.",
    ),
    "optimize.stopped.total": (
        "Not proven: the search was stopped. The least total is between {bound} and {total}.",
        "증명되지 않음: 탐색을 멈췄습니다. 가장 작은 합계는 {bound} 이상 {total} 이하입니다.",
    ),
    "optimize.stopped.worst": (
        "Not proven: the search was stopped. Within {worst} guesses, the fewest answers that take them all is between {bound} and {count}.",
        "증명되지 않음: 탐색을 멈췄습니다. {worst}번 안에 맞힐 때 {worst}번 걸리는 답의 최소 개수는 {bound} 이상 {count} 이하입니다.",
    ),
    "optimize.stopped.none": (
        "Not proven: the search was stopped before it found a strategy within {limit} guesses, or showed that there is none.",
        "증명되지 않음: {limit}번 안에 맞히는 전략을 찾거나 없음을 보이기 전에 탐색을 멈췄습니다.",
    ),
    "optimize.effort": (
        "Searched {nodes} {nodes|node|nodes} in {seconds} s.",
        "노드 {nodes}개를 {seconds}초 동안 탐색했습니다.",
    ),
    "optimize.saved": ("Saved the book as {path}.", "전략집을 {path}(으)로 저장했습니다."),
}


class OptimizeError(BullscowsError):
    """The search cannot take these rules or flags."""

    messages = MESSAGES
