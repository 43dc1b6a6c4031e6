package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ChinesePagesTest extends Playground {
    @Test
    void theTreesAndTheBytecodeAreInChineseButTheProgramsNamesStay() {
        openProgram("for colour from 0 to 9 step 1 draw (colour, 1) of red;");
        find("#language").click();
        settle();
        assertThat(stageText()).contains("循环 colour", "初值", "步长", "描点").doesNotContain("For", "from", "Draw");
        showTab("parseTree");
        assertThat(find(".node").getDomAttribute("aria-label")).isEqualTo("语句");
        showTab("bytecode");
        assertThat(stageText()).contains("主程序", "跳转到", "colour = ").doesNotContain("go to", "three from");
    }

    @Test
    void anExampleFollowsTheLanguageUntilItIsEdited() {
        openProgram("");
        pickExample("rose", "-- Rose");
        find("#language").click();
        await("Chinese comments", () -> program().startsWith("-- 玫瑰线"));
        pickExample("heart", "-- 心形线");
        find(".CodeMirror").click();
        press(" ");
        find("#language").click();
        awaitText("#status", "points");
        assertThat(program()).contains("心形线");
    }

    @Test
    void messagesNameTheControlsAndChangeWithTheLanguage() {
        expectConsoleError("400");
        openProgram("draw (-50000, 1); draw (5, 5);");
        open("/#program=cut");
        awaitText("#notice", "damaged");
        find("#language").click();
        assertThat(find("#notice").getText()).contains("已损坏");
        assertThat(find("[name=width]").getDomAttribute("title")).contains("宽和高");
        awaitText("#problems", "“宽”和“高”选项，或“适应”选项");

        find("[name=width]").sendKeys("99999");
        find("[name=height]").sendKeys("9");
        awaitText("#failure", "选项“宽”");
        open("/#program=" + packed("x = 1;") + "&dialect=course");
        awaitText("#problems", "课程方言不允许这样写，标准方言则允许");
    }

    @Test
    void practiceFeedbackIsFetchedAgain() {
        open("/grading#compare-one");
        find("#example").click();
        assertThat(find("#practice-result .summary").getText()).doesNotContainPattern("\\p{IsHan}");
        find("#language").click();
        await(
                "Chinese feedback",
                () -> find("#practice-result .summary").getText().matches("(?s).*\\p{IsHan}.*"));
    }

    private static String stageText() {
        return script("return document.querySelector('#stage').textContent");
    }
}
