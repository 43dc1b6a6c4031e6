package dev.locus.service.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The headings that sheets are known to use. They are matched against input, so they do not depend on the reader's
 * language.
 */
public enum Heading {
    PARTICIPANT("identifier|标识符|标识|識別碼|識別符"),
    ID("id|user ?name|student[ _]?(id|number|no\\.?)|id number|学号|學號|学生编号|用户名"),
    OTHER_ID("(sis )?(user|login)[ _]?id|login|user|net ?id|uid|(matriculation|registration|roll) (number|no\\.?)"),
    EMAIL("e-?mail( address(es)?)?s?|(电子|電子)?(邮箱|郵箱|邮件|郵件)(地址)?"),
    NAME("students?|(full |student |last ?|family |sur)?names?|姓名|全名|学生|學生|姓氏?"),
    GIVEN_NAME("(first|given|fore) ?name|名字?"),
    GRADE("(grade|score|marks?|points|成绩|成績|分数|分數|得分|评分|評分)( ?[(\\[/].*| out of .*)?"),
    MAXIMUM("max(imum)?[ _]?(grade|score|marks?|points)?|out of|points possible|最高(成绩|成績|分|分数|分數)|满分|滿分"),
    QUESTION("question|problem|题目|題目|题号|問題|问题"),
    TOTAL("total|sum|average|mean|median|合计|总计|平均分?"),
    DUE("due date|(截止|到期)(日期|时间|時間)"),
    STATUS("status|状态|狀態"),
    GROUP("group|小组|群组|群組"),
    SCALE("scale|量表|量尺|等级"),
    FEEDBACK("feedback( comments?| to learner)?|comments?|(反馈|回饋|教师)?(评语|評語|意见|意見|评论|評論)|反馈|回饋");

    private static final Pattern TITLE_AND_NUMBER = Pattern.compile("(?s)(.*) \\((\\d+)\\)");
    private static final Pattern OUT_OF = Pattern.compile("(?:/|out of|max\\.?|满分|滿分):? ?(\\d[\\d.,]*+) ?分?[)\\]]?$");
    private static final Pattern BRACKETED =
            Pattern.compile("[(\\[](\\d{1,3}(?:[.,]\\d+)?) ?(?:分|pts|points|marks)?[)\\]]$");

    private final Pattern pattern;

    Heading(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    public boolean matches(String cell) {
        return pattern.matcher(Cells.folded(cell)).matches();
    }

    /** The two parts of a heading such as {@code Rose (123)}, or none. */
    public static List<String> titleAndNumber(String heading) {
        Matcher parts = TITLE_AND_NUMBER.matcher(heading);
        return parts.matches() ? List.of(parts.group(1), parts.group(2)) : List.of();
    }

    /** The 10 of {@code Score / 10} or {@code Grade (10)}, or an empty text. */
    static String maximumIn(String heading) {
        Matcher outOf = OUT_OF.matcher(Cells.folded(heading));
        Matcher bracketed = BRACKETED.matcher(Cells.folded(heading));
        return outOf.find() ? outOf.group(1) : GRADE.matches(heading) && bracketed.find() ? bracketed.group(1) : "";
    }

    static boolean isKnown(String cell) {
        return !cell.isEmpty() && Arrays.stream(values()).anyMatch(heading -> heading.matches(cell));
    }
}
