goodcard_library(goodcard_common WIDGETS
    SOURCES
        Art.cpp BestCardWords.cpp Button.cpp Cue.cpp Desk.cpp FileDialogs.cpp FormDialog.cpp
        GoodBoyWords.cpp Keys.cpp Languages.cpp Lessons.cpp
        QrCode.cpp ResultBar.cpp Style.cpp Theme.cpp Widgets.cpp Words.cpp
    LINKS goodcard_core goodcard_drawings goodcard_translations Qt6::Widgets Qt6::Svg PkgConfig::qrcodegencpp)
