"""Errors and warnings. Each names its cause and, where there is one, the fix."""

MESSAGES: dict[str, tuple[str, str]] = {
    "in.file": ("{path}: {cause}", "{path}: {cause}"),
    "in.line": ("{path}, line {line}: {cause}", "{path} {line}번째 줄: {cause}"),
    "in.text": ("Line {line}: {cause}", "{line}번째 줄: {cause}"),
    "in.clue": ("Clue “{clue}”: {cause}", "단서 “{clue}”: {cause}"),
    "file.unreadable": (
        "Cannot read {path}: {reason}.",
        "{path} 파일을 읽을 수 없습니다: {reason}.",
    ),
    "file.unwritable": (
        "Cannot write {path}: {reason}.",
        "{path} 파일을 쓸 수 없습니다: {reason}.",
    ),
    "file.too_large": (
        "{path} is over the limit of {limit} MB.",
        "{path} 파일이 한도인 {limit} MB를 넘습니다.",
    ),
    "language.unknown": (
        "There is no language “{name}”. Use one of: {known}.",
        "“{name}” 언어는 없습니다. 다음 중에서 고르세요: {known}.",
    ),
    "notation.unknown": (
        "There is no notation “{name}”. Use one of: {known}.",
        "“{name}” 표기법은 없습니다. 다음 중에서 고르세요: {known}.",
    ),
    "daily.bad_date": (
        "“{text}” is not a date. Write it like {example}.",
        "읽을 수 없는 날짜: “{text}”. {example}처럼 쓰세요.",
    ),
    "daily.future": (
        "{day} is in the future: it is {today} in Korea. Choose that day or an earlier one.",
        "{day} 문제는 아직 나오지 않았습니다. 한국 날짜로 오늘({today})이나 그 전 날짜를 고르세요.",
    ),
    # Rules
    "rules.unknown": (
        "There is no rule set “{name}”. Give a rule file, or one of: {known}.",
        "“{name}” 규칙은 없습니다. 규칙 파일을 주거나 다음 중에서 고르세요: {known}.",
    ),
    "rules.name_taken": (
        "{path} is left out: the name “{name}” is in use. Rename the file.",
        "“{name}” 이름이 이미 쓰이고 있어 {path} 파일을 건너뜁니다. 파일 이름을 바꾸세요.",
    ),
    "rules.label": (
        "{field} must be 1 to {limit} printable characters.",
        "{field} 값은 출력 가능한 문자 1~{limit}자여야 합니다.",
    ),
    "rules.range": (
        "{field} must be from 1 to {limit}, not {value}.",
        "{field} 값은 1에서 {limit} 사이여야 합니다. 지금은 {value}입니다.",
    ),
    "rules.exclusive": (
        "{field} does not go with {other}. Leave one out.",
        "{field}와(과) {other}은(는) 함께 쓸 수 없습니다. 하나를 빼세요.",
    ),
    "rules.no_symbols": (
        "{field} is empty. List at least one symbol.",
        "{field} 값이 비었습니다. 기호를 하나 이상 적으세요.",
    ),
    "rules.bad_symbol": (
        "“{symbol}” cannot be a symbol. Use a letter or a short word, with no space or comma.",
        "“{symbol}”은(는) 기호가 될 수 없습니다. 공백과 쉼표가 없는 글자나 짧은 낱말을 쓰세요.",
    ),
    "rules.symbol_twice": (
        "The symbol “{symbol}” is listed twice (letter case does not count). Remove one.",
        "기호 “{symbol}”이(가) 두 번 나옵니다(대소문자는 구별하지 않습니다). 하나를 빼세요.",
    ),
    "rules.same_terms": (
        "bull, cow and out need three different terms. To swap two, give both.",
        "bull, cow, out의 이름은 서로 달라야 합니다. 맞바꾸려면 둘 다 적으세요.",
    ),
    "rules.only_zero": (
        "Without a leading zero no code is left. Add a symbol.",
        "0으로 시작하지 않는 답이 없습니다. 기호를 추가하세요.",
    ),
    "rules.positions_overlap": (
        "Positions that share a symbol need repeats = true.",
        "여러 자리가 같은 기호를 쓰려면 repeats = true여야 합니다.",
    ),
    "rules.too_few": (
        "A length of {length} needs that many symbols, and there are {count}. "
        "Add symbols, shorten it, or allow repeats.",
        "길이 {length}에는 기호가 그만큼 필요한데 {count}개뿐입니다. "
        "기호를 늘리거나 길이를 줄이거나 중복을 허용하세요.",
    ),
    "rules.many_symbols": (
        "{count} symbols are over the limit of {limit}.",
        "기호 {count}개는 한도인 {limit}개를 넘습니다.",
    ),
    "rules.many_answers": (
        "These rules have {count} answers, over the limit of {limit}. "
        "Use a shorter length or fewer symbols.",
        "이 규칙의 답은 {count}개로 한도인 {limit}개를 넘습니다. 길이나 기호 수를 줄이세요.",
    ),
    "rules.no_words": (
        "No word in the list has {length} letters and fits these rules. Check length and symbols.",
        "목록에 이 규칙에 맞는 {length}글자 낱말이 없습니다. length와 symbols를 확인하세요.",
    ),
    "rulefile.syntax": (
        "{path} is not valid TOML: {reason}. `bc rules show digits3` prints a file to start from.",
        "{path} 파일은 올바른 TOML이 아닙니다: {reason}. `bc rules show digits3`로 예시를 볼 수 있습니다.",
    ),
    "rulefile.empty": (
        "It holds no rules. `bc rules show digits3` prints a file to start from.",
        "규칙이 없습니다. `bc rules show digits3`로 예시를 볼 수 있습니다.",
    ),
    "rulefile.version": (
        "This is format version {version}, and this release reads {known}. Upgrade bullscows.",
        "파일 형식이 {version}판인데 이 버전은 {known}판을 읽습니다. bullscows를 업그레이드하세요.",
    ),
    "rulefile.misspelt": (
        "There is no key “{key}”. Did you mean {known}?",
        "“{key}” 키는 없습니다. {known}을(를) 쓰려던 것인가요?",
    ),
    "rulefile.unknown_key": (
        "There is no key “{key}” here. The keys are: {known}.",
        "여기에는 “{key}” 키가 없습니다. 쓸 수 있는 키: {known}.",
    ),
    "rulefile.below_terms": (
        "{field} stands under [terms]. Move it above that line.",
        "{field} 키가 [terms] 아래에 있습니다. 그 줄 위로 옮기세요.",
    ),
    "rulefile.kind": ("{field} must be {kind}.", "{field} 값은 다음과 같아야 합니다: {kind}."),
    "rulefile.guesses_alone": (
        "guesses needs words, the list of answers.",
        "guesses를 쓰려면 정답 목록인 words도 있어야 합니다.",
    ),
    "kind.number": ("a whole number, without quotes", "따옴표 없는 정수"),
    "kind.text": ("text in quotes", "따옴표로 감싼 글"),
    "kind.switch": ("true or false, without quotes", "따옴표 없는 true 또는 false"),
    "kind.table": ("a [table]", "[표]"),
    "kind.symbols": (
        'in quotes, like "123456" or ["red", "blue"]',
        '"123456" 또는 ["red", "blue"] 꼴',
    ),
    "kind.positions": (
        'a list like ["abc", ["red", "blue"]]',
        '["abc", ["red", "blue"]] 꼴의 목록',
    ),
    "kind.words": (
        "a file name in quotes, or a list of words",
        "따옴표로 감싼 파일 이름이나 낱말 목록",
    ),
    "flags.clash": (
        "--{one} does not go with --{other}. Leave one out.",
        "--{one}와(과) --{other}은(는) 함께 쓸 수 없습니다. 하나를 빼세요.",
    ),
    "flags.range": (
        "--{flag} must be from {low} to {high}.",
        "--{flag} 값은 {low}에서 {high} 사이여야 합니다.",
    ),
    "flags.positions": (
        "Each position of {name} has its own symbols, so change it in a rule file instead.",
        "{name} 규칙은 자리마다 기호가 다르므로 규칙 파일에서 바꾸세요.",
    ),
    # Scores and clues
    "score.unreadable": (
        "“{text}” is not a score. Write bulls, then cows: 1,2 or 1A2B or 1S 2B or out.",
        "읽을 수 없는 점수: “{text}”. 1,2 또는 1S 2B 또는 아웃처럼 쓰세요.",
    ),
    "score.ambiguous": (
        "“{text}” is ambiguous: B may be a bull or a ball. "
        "Write {n}B 0C for bulls, or 0S {n}B for cows (balls).",
        "“{text}”의 B가 불(bull)인지 볼인지 알 수 없습니다. "
        "스트라이크라면 {n}S 0B, 볼이라면 0S {n}B라고 쓰세요.",
    ),
    "clue.other_rules": (
        "{cause} If the game had other rules, choose them with --digits or --rules.",
        "{cause} 다른 규칙의 게임이라면 --digits나 --rules로 고르세요.",
    ),
    "clue.dropped_zero": (
        "{guess} is too short. If a spreadsheet dropped its leading zero, write {padded}, "
        "and format that column as text.",
        "{guess}은(는) 너무 짧습니다. 스프레드시트가 맨 앞의 0을 지웠다면 {padded}(으)로 고치고 "
        "그 열을 텍스트 서식으로 바꾸세요.",
    ),
    "clue.no_score": (
        "The score is missing. Write it like {guess}:1,1 (bulls, then cows).",
        "점수가 없습니다. {guess}:1,1처럼 스트라이크, 볼 순서로 쓰세요.",
    ),
    "clue.impossible": (
        "{guess}:{bulls},{cows} is impossible: no answer gives that guess that score. Check it.",
        "불가능한 점수: {guess}:{bulls},{cows}. 어떤 답에서도 나올 수 없으니 확인하세요.",
    ),
    "clue.too_many": (
        "That is over the limit of {limit} clues.",
        "단서가 한도인 {limit}개를 넘습니다.",
    ),
    "clue.miscount": (
        "This announces {said} {said|clue|clues}, but {found} {found|follows|follow}. "
        "Correct the number or remove it.",
        "단서가 {said}개라고 적혀 있는데 {found}개가 있습니다. 숫자를 고치거나 지우세요.",
    ),
    "clue.is_file": (
        "{path} is a file. Give it with --file.",
        "{path} 파일은 --file 뒤에 적으세요.",
    ),
    "clue.piped": (
        "The piped input is not read. Add `--file -` if it holds clues.",
        "파이프로 들어온 입력은 읽지 않았습니다. 단서라면 `--file -`를 붙이세요.",
    ),
    "clue.none": (
        "There is text, but no clue for these rules. Write one on each line, like 123:1,1.",
        "이 규칙에 맞는 단서가 없습니다. 123:1,1처럼 한 줄에 하나씩 쓰세요.",
    ),
    # Records
    "store.newer": (
        "{path} is from a newer version, so it is left as it is. Upgrade bullscows to keep records.",
        "{path} 파일은 더 새로운 버전의 것이라 그대로 둡니다. 기록을 남기려면 bullscows를 업그레이드하세요.",
    ),
    "store.damaged": (
        "{path} is damaged. The next record will start a new file, and keep this one beside it.",
        "{path} 파일이 손상되었습니다. 다음 기록 때 새 파일을 만들고 이 파일은 옆에 보관합니다.",
    ),
    "store.set_aside": (
        "The damaged records file is kept as {path}.",
        "손상된 기록 파일은 {path}에 보관했습니다.",
    ),
    "store.locked": (
        "Another program keeps {path} locked. Close it and try again.",
        "다른 프로그램이 {path} 파일을 잠그고 있습니다. 그 프로그램을 닫고 다시 시도하세요.",
    ),
    "store.unreadable": (
        "The records cannot be read. {reason}",
        "기록을 읽을 수 없습니다. {reason}",
    ),
    "store.failed": (
        "The store of plugin {plugin} failed: {reason}.",
        "{plugin} 플러그인의 저장소에 문제가 있습니다: {reason}.",
    ),
    "import.syntax": (
        "This is not a records export ({reason}). Nothing was changed.",
        "내보낸 기록 파일이 아닙니다({reason}). 아무것도 바꾸지 않았습니다.",
    ),
    "import.foreign": (
        "This is not a records export. Make one with `bc records export` or the page's Export. "
        "Nothing was changed.",
        "내보낸 기록 파일이 아닙니다. `bc records export`나 페이지의 내보내기로 만드세요. "
        "아무것도 바꾸지 않았습니다.",
    ),
    "import.newer": (
        "This export is from a newer version (format {version}). Upgrade to read it. "
        "Nothing was changed.",
        "더 새로운 버전에서 내보낸 파일입니다(형식 {version}). 업그레이드한 뒤 가져오세요. "
        "아무것도 바꾸지 않았습니다.",
    ),
    "import.entry": (
        "The entry “{entry}” is missing or not valid. Correct it, or export again. "
        "Nothing was changed.",
        "“{entry}” 항목이 없거나 올바르지 않습니다. 고치거나 다시 내보내세요. 아무것도 바꾸지 않았습니다.",
    ),
    # Challenges and duels
    "challenge.damaged": (
        "This challenge code is cut short or altered. Ask for it again, and copy all of it.",
        "도전 코드가 잘렸거나 바뀌었습니다. 다시 받아서 전체를 복사하세요.",
    ),
    "challenge.newer": (
        "This challenge code is altered, or from a newer version. Check it, or upgrade.",
        "도전 코드가 바뀌었거나 더 새로운 버전의 것입니다. 코드를 확인하거나 업그레이드하세요.",
    ),
    "challenge.rules": (
        "This challenge is for the rules “{name}”, which are missing or differ here. "
        "It needs its maker's plugin or rule file.",
        "이 도전 문제의 “{name}” 규칙이 여기에는 없거나 다릅니다. "
        "만든 사람의 플러그인이나 규칙 파일이 필요합니다.",
    ),
    "duel.no_solver": (
        "The computer needs the solver. Install packages/solver from the project.",
        "컴퓨터와 대결하려면 솔버가 필요합니다. 프로젝트의 packages/solver를 설치하세요.",
    ),
    "duel.strength": (
        "There is no strength “{name}”. Use one of: {known}.",
        "“{name}” 난이도는 없습니다. 다음 중에서 고르세요: {known}.",
    ),
    # Plugins and commands
    "plugin.failed": (
        "Plugin {plugin} is skipped: {reason}",
        "{plugin} 플러그인을 건너뜁니다: {reason}",
    ),
    "plugin.name_taken": (
        "Plugin {plugin}: the name “{name}” is in use, so its own is skipped. Rename it.",
        "{plugin} 플러그인: “{name}” 이름이 이미 쓰이고 있어 건너뜁니다. 이름을 바꾸세요.",
    ),
    "plugin.unknown_hook": (
        "there is no hook {hook}. Did you mean {nearest}?",
        "{hook} 훅은 없습니다. {nearest}을(를) 쓰려던 것인가요?",
    ),
    "plugin.unmarked": ("{hook} lacks @hookimpl.", "{hook}에 @hookimpl이 없습니다."),
    "plugin.wrapper": (
        "{hook} is a hook wrapper. Implement the hook itself instead.",
        "{hook}이(가) 훅 래퍼입니다. 훅을 직접 구현하세요.",
    ),
    "plugin.type": (
        "its hook gave {got} in place of {expected}.",
        "훅이 {expected} 대신 {got}을(를) 돌려주었습니다.",
    ),
    "plugin.count": (
        "its counter starts with {got} answers, which is wrong for {rules}.",
        "카운터가 답 {got}개로 시작하는데 {rules} 규칙과 맞지 않습니다.",
    ),
    "plugin.miscount": (
        "its counter disagrees with the judge in force.",
        "카운터가 현재 판정과 다른 결과를 냅니다.",
    ),
    "plugin.judge": (
        "The judge of plugin {plugin} failed ({reason}). "
        "Play without it by setting BULLSCOWS_DISABLE_PLUGINS={plugin}.",
        "{plugin} 플러그인의 판정이 실패했습니다({reason}). "
        "BULLSCOWS_DISABLE_PLUGINS={plugin}(으)로 끌 수 있습니다.",
    ),
    "plugin.none": (
        "No plugin answers {hook} for this frontend. Check BULLSCOWS_DISABLE_PLUGINS.",
        "이 프런트엔드의 {hook} 훅에 응답하는 플러그인이 없습니다. BULLSCOWS_DISABLE_PLUGINS를 확인하세요.",
    ),
    "command.broken": (
        "The command {name} failed: {reason}. BULLSCOWS_DEBUG=1 shows where.",
        "{name} 명령이 실패했습니다: {reason}. BULLSCOWS_DEBUG=1로 위치를 볼 수 있습니다.",
    ),
    "command.usage": (
        "{prog}: {problem}. See `{prog} --help`.",
        "{prog}: {problem}. `{prog} --help`를 보세요.",
    ),
}
