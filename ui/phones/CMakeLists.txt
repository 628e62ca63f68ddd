find_package(Boost 1.74 REQUIRED CONFIG)

# The two readers of what the network sends need no window, so a fuzzer can link them alone.
goodcard_library(goodcard_wire
    SOURCES HttpHead.cpp Request.cpp
    LINKS goodcard_core)
target_link_libraries(goodcard_wire PRIVATE Boost::headers)

goodcard_library(goodcard_phones WIDGETS
    SOURCES
        Addresses.cpp BestCardScreen.cpp Connection.cpp GoodBoyScreen.cpp GuestScreens.cpp GuestSessions.cpp
        GuestTranslator.cpp PageTexts.cpp PartyScreens.cpp PhoneService.cpp PhonesPage.cpp
        RequestHandler.cpp RoomCodeGate.cpp SeatMoves.cpp SeatRequestBar.cpp Server.cpp Site.cpp
        ShowScreens.cpp SocketConnection.cpp StreamConnection.cpp TvPage.cpp
        BestCardOffers.cpp
    LINKS goodcard_wire goodcard_practice goodcard_common goodcard_privacy goodcard_projector Qt6::Network Qt6::WebSockets)

set(web ${PROJECT_SOURCE_DIR}/resources/web)
file(GLOB page CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js)
add_library(goodcard_web STATIC)
target_link_libraries(goodcard_web PRIVATE Qt6::Core)
qt_add_resources(goodcard_web web PREFIX /web BASE ${web} FILES ${page})
target_link_libraries(goodcard_phones PRIVATE goodcard_web)
