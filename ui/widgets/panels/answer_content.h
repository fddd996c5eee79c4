#pragma once

#include "core/answer.h"
#include "ui/paint/scene.h"

#include <QStringList>

#include <memory>

namespace gridwright {

/// A board's answer as the panel words it: a headline, and a list of reasons that can be pointed at.
/// It refers to the board, and is good only until that changes.
class AnswerContent {
public:
    AnswerContent() = default;
    virtual ~AnswerContent() = default;
    Q_DISABLE_COPY_MOVE(AnswerContent)

    QString headline;
    QString detail;
    bool isTrouble = false;
    /// Whether the list can be shown as names or as tuples.
    bool hasStyles = false;
    /// In characters; 0 gives each item a line of its own.
    int itemLength = 0;
    /// Something that is wrong with the board.
    QString warning;
    /// The command of the board's toolset that mends it, if one does.
    QString remedyId;
    QString remedyText;

    virtual int count() const = 0;
    virtual QStringList items(int first, int most) const = 0;
    virtual Highlight highlightOf(int item) const = 0;
    virtual std::vector<int> itemsAt(const Highlight& highlight) const = 0;
};

std::unique_ptr<AnswerContent> answerContentOf(const Board& board, AnswerStyle style);

} // namespace gridwright
