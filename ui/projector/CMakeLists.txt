goodcard_library(goodcard_scenes WIDGETS
    SOURCES
        Graphics.cpp Motion.cpp Renderer.cpp Scene.cpp scenes/Acting.cpp scenes/Ballots.cpp scenes/CardLayout.cpp
        scenes/Ceremony.cpp scenes/Chart.cpp scenes/Compose.cpp scenes/GoodBoyPlay.cpp scenes/Host.cpp scenes/Lesson.cpp
        scenes/Lobby.cpp scenes/PartyProps.cpp scenes/Props.cpp scenes/RecapPicture.cpp scenes/Replay.cpp
        scenes/Results.cpp scenes/Reveal.cpp scenes/Round.cpp scenes/Scoreboard.cpp scenes/Story.cpp
        scenes/Strip.cpp scenes/Telling.cpp
        scenes/Proposals.cpp
    LINKS goodcard_common)

goodcard_library(goodcard_projector WIDGETS
    SOURCES Animator.cpp Director.cpp Feed.cpp Pictures.cpp Projector.cpp Displays.cpp Show.cpp ShowWindow.cpp
    LINKS goodcard_platform goodcard_scenes goodcard_sound)
