; Installs the folder Gridwalk for one user, with no need of an administrator. See bundle.sh.
Unicode true
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridwalk"
!define PROGRAM "$INSTDIR\bin\gridwalk.exe"
!define MUI_ICON gridwalk.ico
!define MUI_UNICON gridwalk.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

Name Gridwalk
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Gridwalk"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString KIND ${LANG_ENGLISH} "Gridwalk maze"
LangString KIND ${LANG_SIMPCHINESE} "Gridwalk 迷宫"

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "Gridwalk\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Gridwalk.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.gridwalk" "" Gridwalk.Maze
  WriteRegStr HKCU "${CLASSES}\Gridwalk.Maze" "" "$(KIND)"
  WriteRegStr HKCU "${CLASSES}\Gridwalk.Maze\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Gridwalk.Maze\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName Gridwalk
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Settings and recovery copies are the user's, and stay.
Section Uninstall
  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Gridwalk.lnk"
  DeleteRegKey HKCU "${CLASSES}\.gridwalk"
  DeleteRegKey HKCU "${CLASSES}\Gridwalk.Maze"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
