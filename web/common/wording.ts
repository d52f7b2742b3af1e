import { text } from "./language";

export const words = {
  logo: "말판",
  otherLanguage: text("한국어", "English"),
  darkColours: text("Dark colours", "어두운 화면"),
  input: text("Input", "입력"),
  report: text("Report", "채점 결과"),
  classReport: text("The whole group", "전체 채점 결과"),
  before: text("Before", "이동 전"),
  after: text("After", "이동 후"),
  damagedPage: text(
    "This page cannot be opened. Either the file is damaged, or the browser is older than 2023.",
    "이 페이지를 열 수 없습니다. 파일이 손상되었거나, 브라우저가 2023년 이전 버전입니다.",
  ),
};
