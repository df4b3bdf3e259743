; The Windows installer, for one user, so it needs no administrator.
; scripts/package defines VERSION, OUTPUT, FILES (the folder to install) and LISTS, a file with two
; macros: EachFile and EachType apply a macro to every file's name and to every file extension.

; The programs are 64-bit, and Wine needs no second architecture to try such an installer.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID ${COMPRESSOR}

!include LogicLib.nsh
!include MUI2.nsh
!include "${LISTS}"

!define APP "$INSTDIR\qifu-desktop.exe"
!define CLASSES "Software\Classes"
!define CAPABILITIES "Software\Qifu\Capabilities"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Qifu"
!define WEBVIEW "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

Name Qifu
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Qifu"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "Qifu ${VERSION}"

!define MUI_ICON "..\icons\icon.ico"
!define MUI_UNICON "..\icons\icon.ico"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME XIANGQI SHOGI RUNNING NO_WEBVIEW
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString Xiangqi ${LANG_${NAME}} "${XIANGQI}"
  LangString Shogi ${LANG_${NAME}} "${SHOGI}"
  LangString Running ${LANG_${NAME}} "${RUNNING}"
  LangString NoWebView ${LANG_${NAME}} "${NO_WEBVIEW}"
!macroend
!insertmacro Language English "Xiangqi game record" "Shogi game record" \
  "Qifu is running. Close it, then try again." \
  "Qifu's window needs Microsoft's WebView2 Runtime, which is not installed. Open its download page?"
!insertmacro Language SimpChinese "象棋棋谱" "将棋棋谱" \
  "Qifu 正在运行。请先关闭，然后重试。" \
  "Qifu 的窗口需要微软的 WebView2 运行时，但尚未安装。要打开下载页面吗？"
!insertmacro Language TradChinese "象棋棋譜" "將棋棋譜" \
  "Qifu 正在執行。請先關閉，然後重試。" \
  "Qifu 的視窗需要微軟的 WebView2 執行階段，但尚未安裝。要開啟下載頁面嗎？"
!insertmacro Language Japanese "シャンチーの棋譜" "将棋の棋譜" \
  "Qifu が起動しています。終了してから再試行してください。" \
  "Qifu のウィンドウには Microsoft の WebView2 ランタイムが必要です。ダウンロードページを開きますか？"

; A running program can be neither replaced nor deleted, nor opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AddClass GAME
  WriteRegStr HKCU "${CLASSES}\Qifu.${GAME}" "" "$(${GAME})"
  WriteRegStr HKCU "${CLASSES}\Qifu.${GAME}\DefaultIcon" "" '"${APP}",0'
  WriteRegStr HKCU "${CLASSES}\Qifu.${GAME}\shell\open" FriendlyAppName Qifu
  WriteRegStr HKCU "${CLASSES}\Qifu.${GAME}\shell\open\command" "" '"${APP}" "%1"'
!macroend

; Qifu joins "Open with", and becomes the default only where no program is.
!macro AddType GAME EXTENSION
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Qifu.${GAME}" ""
  WriteRegStr HKCU "${CAPABILITIES}\FileAssociations" ".${EXTENSION}" "Qifu.${GAME}"
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ReadRegStr $1 HKLM "${CLASSES}\.${EXTENSION}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "Qifu.${GAME}"
  ${EndIf}
!macroend

!macro RemoveType GAME EXTENSION
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ${If} $0 == "Qifu.${GAME}"
    DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Qifu.${GAME}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}"
!macroend

!macro AddFile NAME
  File "${FILES}\${NAME}"
!macroend

!macro RemoveFile NAME
  Delete "$INSTDIR\${NAME}"
!macroend

; SHCNE_ASSOCCHANGED, without which Explorer keeps its old icons.
!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilClosed qifu-desktop.exe
  !insertmacro WaitUntilClosed qifu.exe
  SetOutPath "$INSTDIR"
  !insertmacro EachFile AddFile
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Qifu.lnk" "${APP}"

  !insertmacro AddClass Xiangqi
  !insertmacro AddClass Shogi
  !insertmacro EachType AddType
  WriteRegStr HKCU "${CAPABILITIES}" ApplicationName Qifu
  WriteRegStr HKCU "${CAPABILITIES}" ApplicationDescription "$(Xiangqi), $(Shogi)"
  WriteRegStr HKCU "Software\RegisteredApplications" Qifu "${CAPABILITIES}"
  !insertmacro RefreshExplorer

  WriteRegStr HKCU "${UNINSTALL}" DisplayName Qifu
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "The Qifu project"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1

  ; The runtime is installed for the machine or for the user. A removed one leaves the version 0.0.0.0.
  ReadRegStr $0 HKLM "Software\WOW6432Node\${WEBVIEW}" pv
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ReadRegStr $0 HKCU "Software\${WEBVIEW}" pv
  ${EndIf}
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONINFORMATION "$(NoWebView)" /SD IDNO IDYES`
      ExecShell open "https://developer.microsoft.com/microsoft-edge/webview2/"
    ${EndIf}
  ${EndIf}
SectionEnd

; Only what was installed goes: settings, the library and any other file in the folder stay.
Section Uninstall
  !insertmacro WaitUntilClosed qifu-desktop.exe
  !insertmacro WaitUntilClosed qifu.exe
  !insertmacro EachType RemoveType
  DeleteRegKey HKCU "${CLASSES}\Qifu.Xiangqi"
  DeleteRegKey HKCU "${CLASSES}\Qifu.Shogi"
  DeleteRegValue HKCU "Software\RegisteredApplications" Qifu
  DeleteRegKey HKCU "Software\Qifu"
  !insertmacro RefreshExplorer

  Delete "$SMPROGRAMS\Qifu.lnk"
  !insertmacro EachFile RemoveFile
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
