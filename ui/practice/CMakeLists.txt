goodcard_library(goodcard_practice WIDGETS
    SOURCES Coach.cpp Practice.cpp PracticeGame.cpp SampleCoach.cpp SamplePage.cpp SampleStory.cpp
        SampleWeekend.cpp
    LINKS goodcard_common)
