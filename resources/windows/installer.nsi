; Installs for one user, and asks nothing. scripts/windows/build-app defines VERSION, ID, TREE, ICON, OUTPUT and
; REMOVALS, a file of commands that remove what TREE holds.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Good Card"
BrandingText "Good Card ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Good Card"

!define CLASSES "Software\Classes"
!define MATCH "${ID}.Match"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\goodcard.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Spanish

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Good Card"
VIAddVersionKey /LANG=0 FileDescription "Good Card installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Free software under the MIT licence"

!macro TellExplorerOfFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Good Card.lnk" "$INSTDIR\goodcard.exe"

    WriteRegStr HKCU "${CLASSES}\${MATCH}" "" "Good Card"
    WriteRegStr HKCU "${CLASSES}\${MATCH}\DefaultIcon" "" "$INSTDIR\goodcard.exe,0"
    WriteRegStr HKCU "${CLASSES}\${MATCH}\shell\open\command" "" '"$INSTDIR\goodcard.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.goodcard" "" "${MATCH}"
    WriteRegStr HKCU "${CLASSES}\.goodcard-backup" "" "${MATCH}"
    ; A .json file may be anything, so there Good Card is only offered under "Open with".
    WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" "${MATCH}" ""
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Good Card"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\goodcard.exe"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Good Card authors"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; Removes by name what was installed. So the archive stays, even one that --data has put in this folder.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Good Card.lnk"

    DeleteRegKey HKCU "${CLASSES}\${MATCH}"
    DeleteRegKey HKCU "${CLASSES}\.goodcard"
    DeleteRegKey HKCU "${CLASSES}\.goodcard-backup"
    DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" "${MATCH}"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellExplorerOfFileTypes
SectionEnd
