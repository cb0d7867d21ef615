; The installer. It is for one user, so it needs no administrator.
; bundle.py defines FOLDER, REMOVALS, ICON, VERSION, KILOBYTES and OUTPUT.
!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode ; a 64-bit Wine cannot run the usual 32-bit one
!endif
Unicode true
Name "gdviz"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64
BrandingText "gdviz ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\gdviz"
!define KIND "Software\Classes\gdviz.document"
!define STILL_RUNNING 3 ; the exit status
InstallDir "$LOCALAPPDATA\Programs\gdviz"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gdviz.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language picks one.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString Running ${LANG_ENGLISH} "gdviz is running. Save your work and close it, then click Retry."
LangString Running ${LANG_SIMPCHINESE} "gdviz 正在运行。请保存并关闭它，然后单击“重试”。"
LangString Running ${LANG_TRADCHINESE} "gdviz 正在執行。請儲存並關閉它，然後按一下「重試」。"
LangString Document ${LANG_ENGLISH} "gdviz scene or lesson"
LangString Document ${LANG_SIMPCHINESE} "gdviz 场景或课程"
LangString Document ${LANG_TRADCHINESE} "gdviz 場景或課程"

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed program
  ${Do}
    ${IfNot} ${FileExists} "$INSTDIR\${program}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${STILL_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; that file types have changed
!macroend

Section
  !insertmacro WaitUntilClosed gdviz.exe
  !insertmacro WaitUntilClosed gdviz-cli.exe
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR' ; only the older copy knows all its own files
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; where the shortcut starts, and so where gdviz first offers to save
  CreateShortcut "$SMPROGRAMS\gdviz.lnk" "$INSTDIR\gdviz.exe"

  WriteRegStr HKCU "Software\Classes\.gdviz" "" "gdviz.document"
  WriteRegStr HKCU "${KIND}" "" "$(Document)"
  WriteRegStr HKCU "${KIND}\DefaultIcon" "" "$INSTDIR\gdviz.exe,0"
  WriteRegStr HKCU "${KIND}\shell\open\command" "" '"$INSTDIR\gdviz.exe" "%1"'
  WriteRegStr HKCU "${ENTRY}" DisplayName "gdviz"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\gdviz.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed gdviz.exe
  !insertmacro WaitUntilClosed gdviz-cli.exe
  !include "${REMOVALS}" ; each file by name, so that whatever the user has put here stays
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\gdviz.lnk"
  ReadRegStr $0 HKCU "Software\Classes\.gdviz" ""
  ${If} $0 == "gdviz.document"
    DeleteRegKey HKCU "Software\Classes\.gdviz"
  ${EndIf}
  DeleteRegKey HKCU "${KIND}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
