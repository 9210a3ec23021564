@echo off
rem Runs Kingmaker from any folder. In a checkout it first builds the jar, if that is missing or
rem older than the sources. JAVA_HOME picks the Java, and KINGMAKER_JAVA_OPTS adds options to it.
rem There are no blocks in brackets, since a bracket in a folder's name would end them.
setlocal DisableDelayedExpansion
set "KM_JAVA="
for %%j in (java.exe) do set "KM_JAVA=%%~$PATH:j"
if not defined JAVA_HOME goto check_java
set "KM_JAVA=%JAVA_HOME:"=%\bin\java.exe"
:check_java
if not exist "%KM_JAVA%" goto no_java

set "KM_JAR=%~dp0lib\kingmaker.jar"
if not exist "%~dp0pom.xml" goto run
set "KM_LIB=%~dp0arena\target\launcher"
set "KM_JAR=%KM_LIB%\kingmaker.jar"
if not exist "%KM_JAR%" goto build
"%KM_JAVA%" -cp "%KM_JAR%" kingmaker.arena.cli.StaleJarCheck "%~dp0." "%KM_LIB%\built"
if not errorlevel 1 goto run

:build
set "KM_MAVEN="
for %%m in (mvn.cmd) do set "KM_MAVEN=%%~$PATH:m"
if not exist "%KM_MAVEN%" goto no_maven
echo Building Kingmaker (the first build also downloads its libraries)... 1>&2
if not exist "%KM_LIB%" mkdir "%KM_LIB%"
echo began>"%KM_LIB%\began"
pushd "%~dp0"
call "%KM_MAVEN%" -B -q -Dstyle.color=never -Dmaven.test.skip package 1>&2
set "KM_STATUS=%ERRORLEVEL%"
popd
if not "%KM_STATUS%"=="0" goto build_failed
copy /y "%~dp0arena\target\kingmaker.jar" "%KM_JAR%" >nul
if errorlevel 1 goto jar_in_use
move /y "%KM_LIB%\began" "%KM_LIB%\built" >nul

:run
if not exist "%KM_JAR%" goto no_jar
rem Kingmaker makes its class archive when that is missing or out of date.
set "KM_CLASSES=%LOCALAPPDATA%\kingmaker%~p0kingmaker.jsa"
if not defined LOCALAPPDATA set "KM_CLASSES=%KM_JAR:~0,-3%jsa"
set "KM_SHARE=-Xshare:auto"
if exist "%KM_CLASSES%" set "KM_SHARE=-XX:SharedArchiveFile=%KM_CLASSES%"
rem The other launcher, "kingmaker", explains these options.
set "KM_YOUNG=24m"
if "%~1"=="report" set "KM_YOUNG=48m"
set "KM_TUNING=-XX:+UseSerialGC -Xms64m -Xmn%KM_YOUNG% -XX:-UsePerfData -Xlog:disable"
set "KM_TUNING=%KM_TUNING% -XX:Tier4InvocationThreshold=200000 -XX:Tier4MinInvocationThreshold=30000"
set "KM_TUNING=%KM_TUNING% -XX:Tier4CompileThreshold=600000 -XX:Tier4BackEdgeThreshold=1000000"
set "KM_COMPILER=4"
for %%c in (match check-bot ask play replay new-bot serve) do if "%~1"=="%%c" set "KM_COMPILER=1"
set "KM_TUNING=%KM_TUNING% -XX:TieredStopAtLevel=%KM_COMPILER%"
"%KM_JAVA%" %KM_TUNING% "%KM_SHARE%" "-Dkingmaker.classArchive=%KM_CLASSES%" -Dfile.encoding=UTF-8 %KINGMAKER_JAVA_OPTS% -jar "%KM_JAR%" %*
exit /b %ERRORLEVEL%

:no_java
echo error: Java was not found. Install Java 17 or later, or correct JAVA_HOME. 1>&2
exit /b 1

:no_maven
echo error: mvn was not found. Install Maven to build Kingmaker. 1>&2
exit /b 1

:build_failed
echo error: the build failed: see Maven's messages above. 1>&2
exit /b 1

:jar_in_use
echo error: the jar cannot be replaced. End any Kingmaker that runs from this checkout. 1>&2
exit /b 1

:no_jar
echo error: lib\kingmaker.jar is missing. Unpack the whole archive, and run this file there. 1>&2
exit /b 1
