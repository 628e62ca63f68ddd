#pragma once

#include <QRectF>

// Each cuts a strip, and then a gap, off one side of a QRect or a QRectF, and returns the strip.
namespace goodcard {

template <class Box> using Length = decltype(Box().x());

template <class Box> Box takeTop(Box &room, Length<Box> height, Length<Box> gap = 0)
{
    const Box strip(room.x(), room.y(), room.width(), height);
    room.adjust(0, height + gap, 0, 0);
    return strip;
}

template <class Box> Box takeBottom(Box &room, Length<Box> height, Length<Box> gap = 0)
{
    room.adjust(0, 0, 0, -height - gap);
    return {room.x(), room.y() + room.height() + gap, room.width(), height};
}

template <class Box> Box takeLeft(Box &room, Length<Box> width, Length<Box> gap = 0)
{
    const Box strip(room.x(), room.y(), width, room.height());
    room.adjust(width + gap, 0, 0, 0);
    return strip;
}

template <class Box> Box takeRight(Box &room, Length<Box> width, Length<Box> gap = 0)
{
    room.adjust(0, 0, -width - gap, 0);
    return {room.x() + room.width() + gap, room.y(), width, room.height()};
}

} // namespace goodcard
