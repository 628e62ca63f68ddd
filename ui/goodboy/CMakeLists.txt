goodcard_library(goodcard_goodboy WIDGETS
    SOURCES CardDelegate.cpp CardModel.cpp CardSheet.cpp CheckIn.cpp ClockPanel.cpp CommandList.cpp EntryForms.cpp
        EventList.cpp MatchPage.cpp OpenBoard.cpp PaperBoard.cpp Parts.cpp PinPad.cpp PrivatePage.cpp Reminders.cpp
        ResultScreen.cpp SeatPicker.cpp SecretBoard.cpp SideBar.cpp StoryScreen.cpp Table.cpp TableForms.cpp
        TimeField.cpp
    LINKS goodcard_common goodcard_privacy goodcard_platform)
