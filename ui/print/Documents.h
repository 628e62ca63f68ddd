#pragma once

#include "ui/print/Document.h"

// Everything that can be printed. It is all made from public and final views, so it cannot hold a secret.
namespace goodcard::printing {

/// Of the cards in the best card! kit.
enum class Sides { Both, FrontsOnly };

/// A match as it stands, with empty rows if it goes on. `result` adds the story of one that is over.
Document scoreSheet(const PublicView &view, const std::optional<FinalView> &result, Paper paper);
/// For a new match between those who are seated, by the same rules.
Document namedSheet(const PublicView &view, Paper paper);
Document blankSheet(GameKind game, Paper paper);
/// It teaches the rules of `view`, if that is a match of its game. That of Good Boy! also carries the names.
Document kit(GameKind game, const std::optional<PublicView> &view, Paper paper, Sides sides = Sides::Both);

} // namespace goodcard::printing
