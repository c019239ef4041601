@echo off
rem Starts Tickpool on its own Java, or else on a JDK 25. In a checkout it first builds, if the sources have changed.
rem   JAVA_OPTS            more JVM flags
rem   TICKPOOL_JAVA_HOME   the JDK to use, with no search
setlocal DisableDelayedExpansion
for %%R in ("%~dp0..") do set "root=%%~fR"
set "jar=%root%\tickpool.jar"
set "tool=java"
if exist "%root%\pom.xml" set "jar=%root%\target\tickpool.jar"
if exist "%root%\pom.xml" set "tool=javac"

if exist "%root%\runtime\bin\java.exe" goto own_java

call :find_jdk
if not defined jdk goto no_jdk
if exist "%root%\pom.xml" call :build_if_stale
if errorlevel 1 exit /b 2
if not exist "%jar%" goto no_jar

"%jdk%\bin\java.exe" --sun-misc-unsafe-memory-access=allow %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

:own_java
if "%~1"=="serve" goto own_service
if "%~1"=="worker" goto own_service
"%root%\runtime\bin\java.exe" "-XX:AOTCache=%root%\runtime\cache\command.aot" %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

:own_service
"%root%\runtime\bin\java.exe" "-XX:AOTCache=%root%\runtime\cache\service.aot" %JAVA_OPTS% -cp "%jar%;%root%\service.jar" dev.tickpool.Main %*
exit /b %errorlevel%

:no_jdk
echo tickpool: a JDK 25 is needed, and none was found.>&2
echo Get one from https://adoptium.net/temurin/releases/?version=25, or with:>&2
echo   winget install EclipseAdoptium.Temurin.25.JDK>&2
echo If it is somewhere unusual, set JAVA_HOME to it.>&2
exit /b 2

:no_jar
echo tickpool: "%jar%" is missing; put the folder bin on your PATH rather than copying this file.>&2
exit /b 2

rem Sets jdk to the first JDK 25 that can run the JIT, or else to the first of any.
:find_jdk
set "jdk="
set "without_jit="
if defined TICKPOOL_JAVA_HOME call :try "%TICKPOOL_JAVA_HOME%"
if defined TICKPOOL_JAVA_HOME goto searched
if defined JAVA_HOME call :try "%JAVA_HOME%"
for %%J in (java.exe) do call :try "%%~dp$PATH:J.."
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do call :try_all "%ProgramFiles%\%%~V"
call :try_all "%LOCALAPPDATA%\Programs\Eclipse Adoptium"
call :try_all "%USERPROFILE%\.jdks"
call :try_all "%USERPROFILE%\.gradle\jdks"
:searched
if not defined jdk if defined without_jit set "jdk=%without_jit%"
exit /b 0

:try_all
if not exist "%~1" exit /b 0
pushd "%~1"
for /d %%H in (*) do call :try "%~1\%%H"
popd
exit /b 0

:try
if defined jdk exit /b 0
if not exist "%~1\bin\%tool%.exe" exit /b 0
if not exist "%~1\release" exit /b 0
set "version=none"
set "graalvm=25.0."
set "modules=none"
for /f "usebackq tokens=1,2 delims==" %%K in ("%~1\release") do call :note %%K "%%~L"
if not "%version:~0,3%"=="25." exit /b 0
if not defined without_jit set "without_jit=%~f1"
rem Graal's compiler refuses a JDK older than itself, and a later GraalVM's own compiler refuses our Truffle.
if "%version%"=="25." exit /b 0
if "%version%"=="25.0.0." exit /b 0
if not "%graalvm:~0,5%"=="25.0." exit /b 0
if "%modules:jdk.graal.compiler=%"=="%modules%" exit /b 0
set "jdk=%~f1"
exit /b 0

:note
if "%1"=="JAVA_VERSION" set "version=%~2."
if "%1"=="GRAALVM_VERSION" set "graalvm=%~2"
if "%1"=="MODULES" set "modules=%~2"
exit /b 0

rem The sources are compared with the copy that the last build made of them.
:build_if_stale
if not exist "%jar%" goto build
call :mirror /L
if not errorlevel 1 exit /b 0
rem Windows does not let a jar be replaced while a resident process has it open.
"%jdk%\bin\java.exe" -jar "%jar%" stop >nul 2>&1
:build
echo tickpool: building, as the first run and each change to the sources need...>&2
if not exist "%root%\target" mkdir "%root%\target"
if exist "%root%\target\lib" rmdir /s /q "%root%\target\lib"
if exist "%jar%" del "%jar%"
set "JAVA_HOME=%jdk%"
call mvn -B -q -f "%root%\pom.xml" -Dmaven.test.skip -Dassembly.skipAssembly package <nul >"%root%\target\build.log" 2>&1
if errorlevel 1 goto build_failed
call :mirror
exit /b 0

:build_failed
type "%root%\target\build.log" >&2
echo tickpool: the build failed. It needs Maven, from https://maven.apache.org/download.cgi>&2
exit /b 2

rem Ends with 1 or more if there is something to copy.
:mirror
robocopy "%root%" "%root%\target\built-from" pom.xml openapi.yaml %1 >nul
set "copied=%errorlevel%"
robocopy "%root%\src\main" "%root%\target\built-from-sources" /MIR %1 >nul
set /a "copied+=%errorlevel%"
exit /b %copied%
