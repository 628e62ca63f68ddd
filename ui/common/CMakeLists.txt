goodcard_library(goodcard_common WIDGETS
    SOURCES
        Art.cpp BestCardWords.cpp Button.cpp CellGrid.cpp Desk.cpp FileDialogs.cpp FormDialog.cpp
        GoodBoyWords.cpp Keys.cpp Languages.cpp Lessons.cpp Lines.cpp PartyWords.cpp PlayerMenu.cpp
        PlayerTile.cpp QrCode.cpp StandingsModel.cpp Style.cpp Theme.cpp Widgets.cpp Words.cpp
    LINKS goodcard_table goodcard_drawings goodcard_platform goodcard_translations Qt6::Widgets Qt6::Svg qrcodegen::cpp)
