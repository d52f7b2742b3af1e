//! The sentences on why programs cannot be confined on a computer.

malpan_core::sentences! {
    gaps(ways) = "A test showed that a program could still {ways}.", "시험해 보니 프로그램이 여전히 다음을 할 수 있습니다: {ways}.";
    CAN_CHANGE = "change your files", "내 파일 바꾸기";
    CAN_READ = "read your files", "내 파일 읽기";
    CAN_CONNECT = "use the network", "네트워크 사용";
    CAN_SIGNAL = "stop other programs", "다른 프로그램 종료";
    NO_BARRIER = "The system's sandbox does not start.", "시스템의 샌드박스가 시작되지 않습니다.";
    tools_fail(language) = "The tools for {language} do not work in the sandbox.", "{language} 도구가 샌드박스 안에서 동작하지 않습니다.";
    refused(message) = "It was refused something outside the temporary folder in which it runs: {message}", "실행용 임시 폴더 밖에 접근하려다 거부되었습니다: {message}";
    RUN_AS_COMMAND = "If you have read it and want it to do that, put its command after --, or add --no-sandbox.",
        "내용을 읽어 보았고 그렇게 해도 되는 프로그램이라면 -- 뒤에 실행 명령을 적거나 --no-sandbox를 붙이세요.";
}
