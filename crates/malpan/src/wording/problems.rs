//! The sentences about a problem that is not one of the games.

malpan_core::sentences! {
    no_such_problem(name, tree) = "there is no problem {name} in {tree}", "{tree} 폴더에 {name}번 문제가 없습니다";
    not_a_folder(path) = "{path} is not a folder", "{path}: 폴더가 아닙니다";
    OTHER_PROBLEMS = "For any other problem, add --problems DIR. The manual's page \"Other problems\" tells where to get that folder.",
        "다른 문제를 채점하려면 --problems DIR을 붙이세요. 그 폴더를 받는 방법은 사용 안내의 \"다른 문제 채점하기\"에 있습니다.";
    number_is_misplaced(number) = "{number} is not a file. A problem's number comes before the programs, and only with --problems",
        "{number} 파일이 없습니다. 문제 번호는 --problems를 쓸 때만, 프로그램보다 앞에 적습니다";
    NAME_THE_PROBLEM = "Put the problem's number before the program, as in: malpan judge --problems DIR 14502 main.py",
        "프로그램 앞에 문제 번호를 적으세요. 예: malpan judge --problems DIR 14502 main.py";

    needs_number(key) = "{key} must be a whole number, without quotes", "{key}의 값은 따옴표 없는 정수여야 합니다";
    given_seed(seed) = "(As a generator, it was given the seed {seed} as its first argument, and no input.)",
        "(생성기로서 첫 번째 인자로 시드 {seed}만 받았고, 표준 입력은 비어 있었습니다.)";
    given_input(input) = "(As the right solution, it was given: {input})", "(정답 코드로서 받은 입력: {input})";
    bad_metadata(path, cause) = "{path} is not valid: {cause}", "{path} 파일의 형식이 잘못되었습니다: {cause}";
    no_reference(path) = "The problem has no right solution: {path} is missing.", "이 문제에는 정답 코드({path})가 없습니다.";
    no_generator(path) = "The problem has no inputs: {path} is missing.", "이 문제에는 입력도, 입력 생성기({path})도 없습니다.";
    no_checker(path) = "The problem has many right outputs, and {path} is missing.", "정답이 여러 가지인 문제인데 채점기({path})가 없습니다.";
    no_testlib(path) = "{path} needs testlib.h, which was not found.", "{path}에 필요한 testlib.h를 찾지 못했습니다.";
    PUT_TESTLIB = "Put testlib.h in that folder, or in any above it. The repository has it in third_party/testlib.",
        "testlib.h를 그 폴더나 상위 폴더에 넣으세요. 저장소의 third_party/testlib에 있습니다.";
    unknown_language(path) = "{path} is in a language that malpan cannot run.", "{path}: malpan이 실행할 수 없는 언어입니다.";
    does_not_build(path, cause) = "{path} cannot be built here: {cause}", "{path} 파일을 빌드하지 못했습니다: {cause}";
    COMPILER_STOPPED = "the compiler was stopped", "컴파일러가 중단되었습니다";
    fails(path, cause) = "{path} fails: {cause}", "{path} 실행에 실패했습니다: {cause}";
    STOPPED = "it was stopped", "도중에 중단되었습니다";
    exit_status(status) = "exit status {status}", "종료 코드 {status}";
    takes_too_long(seconds) = "it takes more than {seconds} s", "{seconds}초 넘게 걸립니다";
    too_large(path, size) = "{path} is larger than the limit of {size} MB.", "{path} 파일이 제한인 {size} MB보다 큽니다.";
    prints_too_much(path, size) = "{path} prints more than the limit of {size} MB.", "{path}의 출력이 제한인 {size} MB를 넘습니다.";
    refuses(validator, origin, said) = "{validator} refuses the input from {origin}: {said}",
        "{origin}의 입력이 {validator}의 검사를 통과하지 못했습니다: {said}";
    disagrees(reference, answer) = "{reference} does not print the answer in {answer}.", "{reference}의 출력이 {answer}의 답과 다릅니다.";
    checker_disagrees(checker, reference, answer) = "{checker} refuses the output of {reference}, given the answer in {answer}.",
        "{answer}의 답을 기준으로 하면 {reference}의 출력이 {checker}의 채점을 통과하지 못합니다.";
    refuses_right(checker, reference, said) = "{checker} refuses the output of {reference}: {said}",
        "{reference}의 출력이 {checker}의 채점을 통과하지 못합니다: {said}";
    not_confined(folder, why) = "The programs in {folder} were not run, because this computer cannot confine them. {why}",
        "이 컴퓨터에서는 프로그램을 격리할 수 없어서 {folder} 폴더의 프로그램을 실행하지 않았습니다. {why}";
    READ_THEM = "Read them. If you trust them, add --no-sandbox.", "코드를 읽어 보고 믿을 수 있다면 --no-sandbox를 붙이세요.";
}
