#pragma once

#include "core/board.h"

#include <QList>
#include <QString>

namespace gridwright {

/// What a pupil reads about a homework.
struct Statement {
    struct Paragraph {
        QString text{};
        /// It stands in bold before the text.
        QString label{};
        /// It stands under the text.
        QString code{};
    };
    struct Section {
        QString heading;
        QList<Paragraph> paragraphs;
    };
    struct Example {
        QString heading;
        std::vector<Board> pictures;
        /// A robot has neither an input nor an output.
        QString input{};
        QString output{};
    };

    static constexpr qsizetype mostExamples = 3;

    QList<Section> sections;
    QList<Example> examples{};
};

} // namespace gridwright
