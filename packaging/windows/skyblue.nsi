; Installs for one user, with no administrator. scripts/windows defines VERSION, ICON, OUTPUT, the
; folder FILES, and REMOVALS: a script that deletes just those files.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skyblue"
!define OPEN_WITH_KEY "Software\Classes\Applications\skyblue.exe"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\skyblue.exe"

Name "$(NAME)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Skyblue"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Skyblue ${VERSION}"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString NAME ${LANG_ENGLISH} "Skyblue"
LangString NAME ${LANG_SIMPCHINESE} "天蓝方块"
LangString NAME ${LANG_TRADCHINESE} "天藍方塊"
LangString RUNNING ${LANG_ENGLISH} "Please close Skyblue first."
LangString RUNNING ${LANG_SIMPCHINESE} "请先关闭天蓝方块。"
LangString RUNNING ${LANG_TRADCHINESE} "請先關閉天藍方塊。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Skyblue"
VIAddVersionKey /LANG=0 "FileDescription" "Skyblue installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT or Apache 2.0"

; A running program cannot be deleted, so nothing else is touched until it has been.
!macro RemoveProgram
  Delete "$INSTDIR\skyblue.exe"
  ${While} ${FileExists} "$INSTDIR\skyblue.exe"
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
    Delete "$INSTDIR\skyblue.exe"
  ${EndWhile}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Skyblue.lnk" "$INSTDIR\skyblue.exe"

  WriteRegStr HKCU "${OPEN_WITH_KEY}\shell\open\command" "" '"$INSTDIR\skyblue.exe" "%1"'
  WriteRegStr HKCU "${OPEN_WITH_KEY}\SupportedTypes" ".jsonl" ""
  WriteRegStr HKCU "${OPEN_WITH_KEY}\SupportedTypes" ".txt" ""

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "$(NAME)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\skyblue.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Skyblue developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; The player's options and games are elsewhere, and stay. So does anything else in the folder.
Section "Uninstall"
  !insertmacro RemoveProgram
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Skyblue.lnk"
  DeleteRegKey HKCU "${OPEN_WITH_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
