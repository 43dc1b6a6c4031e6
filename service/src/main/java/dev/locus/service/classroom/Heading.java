package dev.locus.service.classroom;

import java.util.Arrays;
import java.util.regex.Pattern;

/** The headings that sheets are known to use. They describe input, so they do not follow the reader's language. */
enum Heading {
    PARTICIPANT("identifier|标识符|标识|識別碼|識別符"),
    ID("id|user ?name|student[ _]?(id|number|no\\.?)|id number|学号|學號|学生编号|用户名"),
    NAME("student|(full |student |last ?)?name|姓名|全名|学生|學生"),
    GRADE("(grade|score|marks?|points|成绩|成績|分数|分數|得分|评分|評分)( ?[(\\[/].*| out of .*)?"),
    MAXIMUM("max(imum)?[ _]?(grade|score|marks?|points)?|out of|points possible|最高(成绩|成績|分|分数|分數)|满分|滿分"),
    TOTAL("total|sum|average|mean|median|合计|总计|平均分?"),
    SCALE("scale|量表|量尺|等级"),
    FEEDBACK("feedback( comments?| to learner)?|comments?|(反馈|回饋|教师)?(评语|評語|意见|意見|评论|評論)|反馈|回饋");

    private final Pattern pattern;

    Heading(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    boolean matches(String cell) {
        return pattern.matcher(Cells.folded(cell)).matches();
    }

    static boolean isKnown(String cell) {
        return !cell.isEmpty() && Arrays.stream(values()).anyMatch(heading -> heading.matches(cell));
    }
}
