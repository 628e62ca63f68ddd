goodcard_library(goodcard_goodboy WIDGETS
    SOURCES
        CardSheet.cpp Controls.cpp DetailsForm.cpp DisputeScreen.cpp EntryForms.cpp EventList.cpp GoodBoyPage.cpp
        HostForms.cpp OpenBoard.cpp PaperBoard.cpp PinPad.cpp PrivatePage.cpp Reminders.cpp ResultScreen.cpp
        SeatPicker.cpp SecretBoard.cpp SideBar.cpp StoryScreen.cpp TimeField.cpp
    LINKS goodcard_common goodcard_privacy goodcard_platform)
