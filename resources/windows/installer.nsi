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

!include LogicLib.nsh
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

LangString RUNNING ${LANG_ENGLISH} "Good Card is running. Close it, and try again. Your matches are kept."
LangString RUNNING ${LANG_ARABIC} "Good Card قيد التشغيل. أغلقه ثم أعد المحاولة. مبارياتك محفوظة."
LangString RUNNING ${LANG_FRENCH} "Good Card est ouvert. Fermez-le, puis réessayez. Vos parties sont conservées."
LangString RUNNING ${LANG_GERMAN} "Good Card läuft noch. Schließe es und versuche es erneut. Deine Partien bleiben erhalten."
LangString RUNNING ${LANG_ITALIAN} "Good Card è aperto. Chiudilo e riprova. Le tue partite restano salvate."
LangString RUNNING ${LANG_JAPANESE} "Good Card が実行中です。終了してから、もう一度お試しください。試合の記録は残ります。"
LangString RUNNING ${LANG_PORTUGUESEBR} "O Good Card está aberto. Feche-o e tente de novo. Suas partidas ficam guardadas."
LangString RUNNING ${LANG_SPANISH} "Good Card está abierto. Ciérralo y vuelve a intentarlo. Tus partidas se conservan."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Good Card"
VIAddVersionKey /LANG=0 FileDescription "Good Card installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Free software under the MIT licence"

!macro TellExplorerOfFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; Windows lets nobody write to a library that is in use, and each of our programs uses this one. Changes nothing, and
; ends with status 2, unless the user closes them.
!macro AwaitGoodCardsEnd
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY'
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro AwaitGoodCardsEnd
    ; Another version has other files, which only its own uninstaller knows.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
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
    !insertmacro AwaitGoodCardsEnd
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
