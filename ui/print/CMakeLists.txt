goodcard_library(goodcard_print WIDGETS
    SOURCES
        BestCardFigures.cpp BestCardKit.cpp BestCardSheet.cpp Canvas.cpp Document.cpp Documents.cpp GoodBoyFigures.cpp
        GoodBoyKit.cpp GoodBoySheet.cpp Lettering.cpp PartyPages.cpp PdfWriting.cpp PocketCard.cpp Preview.cpp
        PrintDialog.cpp PrintPage.cpp Sections.cpp
    LINKS goodcard_common Qt6::PrintSupport)
