#pragma once

#include "grid/thumbnails.h"

#include <QStyleOption>

namespace earmark {

constexpr QSize thumbnailSize(160, 100);

struct TileContent {
    const Thumbnail* thumbnail = nullptr; ///< Null while it is being drawn
    QString title;
    QString detail;
    std::optional<bool> answer;
    bool isRuledOut = false; ///< By labels that are stored
    bool isCurrent = false;
};

QSize tileSize(const QFontMetrics& metrics);

/// A thumbnail above two lines of text. An answer shows by a sign as well as by a colour.
void paintTile(QPainter& painter, const QStyleOption& option, const TileContent& content);

} // namespace earmark
