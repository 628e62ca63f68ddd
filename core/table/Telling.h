#pragma once

#include "core/goodboy/Views.h"

namespace goodcard {

/// One moment of the telling of Good Boy!, or of a finished match's story. Laptop, wall and phones all draw this.
struct Telling {
    /// The numbers are stored.
    enum Question {
        Gather, ///< The end has been announced, and nothing has been asked yet.
        WhatHappened, ///< `subject` had the card. A name is a catch.
        WhoFoundIt, ///< On `subject`.
        WhoHadIt, ///< The trail has broken off, and goes on with somebody else.
        DidItHappen, ///< The check reads out `note`.
        AreNumbersRight, ///< The check itself. A name is the victim of a missing catch.
        WhoCaught, ///< `subject`, at the check.
        Story, ///< No question: the latest of the card's events, or the first Handler if there is none yet.
        StoryEnd, ///< The whole way of the card at a glance.
    };

    Question question = Gather;
    Seat subject = goodboy::nobody;
    /// The X's so far, with an event for each step. Its Handler is `subject` while the card is being followed.
    goodboy::CardView card;
    std::optional<goodboy::Fact> note; ///< Being read out, or shown as a reminder.
    bool asksRoom = false; ///< `subject` has left, or has forgotten and made no note.
    bool mayResume = false; ///< Nothing secret has been shown, so the table can still play on.

    bool isCheck() const { return question == DidItHappen || question == AreNumbersRight || question == WhoCaught; }
    bool isStory() const { return question == Story || question == StoryEnd; }
    /// Whether that player's name answers the question.
    bool offers(Seat seat) const
    {
        const bool asksForName = question != Gather && question != DidItHappen && !isStory();
        return asksForName && seat != subject;
    }
    bool operator==(const Telling &) const = default;
};

} // namespace goodcard
