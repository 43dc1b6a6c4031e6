<?xml version="1.0" encoding="UTF-8"?>
<!-- Import this into a Moodle question bank, in the format "Moodle XML". It adds the CodeRunner question type locus_fml. -->
<quiz>
  <question type="coderunner">
    <name><text>PROTOTYPE_locus_fml</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Grades an FML drawing with Locus. Put your reference program in <b>Extra template data</b> of the first test case, and leave <b>Answer</b> empty, because students can be shown that. Put any rubric, as JSON, in <b>Global extra</b>. Turn off <b>All-or-nothing grading</b> to give partial marks.</p>]]></text>
    </questiontext>
    <generalfeedback format="html"><text></text></generalfeedback>
    <defaultgrade>1</defaultgrade>
    <penalty>0</penalty>
    <hidden>0</hidden>
    <coderunnertype>locus_fml</coderunnertype>
    <prototypetype>2</prototypetype>
    <allornothing>0</allornothing>
    <penaltyregime>0</penaltyregime>
    <precheck>0</precheck>
    <showsource>0</showsource>
    <answerboxlines>14</answerboxlines>
    <useace>1</useace>
    <template><![CDATA[{"reference": {{ (TESTCASES[0].extra ?? '') | json_encode }}, "submission": {{ STUDENT_ANSWER | json_encode }}, "rubric": {{ QUESTION.globalextra | json_encode }}}]]></template>
    <iscombinatortemplate>1</iscombinatortemplate>
    <allowmultiplestdins>1</allowmultiplestdins>
    <answer></answer>
    <validateonsave>0</validateonsave>
    <!-- Nothing is split, but the form that saves a question requires a pattern. -->
    <testsplitterre>/^unused$/m</testsplitterre>
    <language>fml</language>
    <acelang>text</acelang>
    <sandbox>jobesandbox</sandbox>
    <grader>TemplateGrader</grader>
    <!-- If the site's Jobe server is not Locus, put here: {"jobeserver": "https://locus.example.edu", "jobeapikey": "..."} -->
    <sandboxparams></sandboxparams>
    <templateparams></templateparams>
    <templateparamslang>None</templateparamslang>
    <uiplugin>ace</uiplugin>
    <testcases></testcases>
  </question>
</quiz>
