@echo off
rem Runs Locus on Windows, and builds it first if the jar is missing.
rem After changing the sources, build again with: mvn -Dquick package
setlocal
set "LOCUSJAR=%~dp0service\target\locus.jar"
set "LOCUSJAVA=java"
if defined JAVA_HOME set "LOCUSJAVA=%JAVA_HOME%\bin\java"
if exist "%LOCUSJAR%" goto run

echo locus: building "%LOCUSJAR%" 1>&2
call mvn --batch-mode --quiet --file "%~dp0pom.xml" -Dquick package 1>&2 <nul
if errorlevel 1 (
    echo locus: the build failed. It needs Java 17 and Maven 3.8, or later versions. 1>&2
    exit /b 2
)

:run
set "LOCUSSERVER="
if "%~1"=="serve" set LOCUSSERVER="@%~dp0service\server.options"
"%LOCUSJAVA%" %LOCUSSERVER% %JAVA_OPTS% -jar "%LOCUSJAR%" %*
exit /b %errorlevel%
