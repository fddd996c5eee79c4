#pragma once

#include "core/answer.h"
#include "ui/paint/scene.h"

#include <QStringList>

#include <memory>

namespace gridwright {

/// A board's answer as the panel words it: a headline, and a list of reasons that can be pointed at.
/// It refers to the board, and is good only until that changes.
class AnswerSheet {
public:
    AnswerSheet() = default;
    virtual ~AnswerSheet() = default;
    Q_DISABLE_COPY_MOVE(AnswerSheet)

    QString headline;
    QString detail;
    bool isTrouble = false;
    /// Whether the list can be shown as names or as tuples.
    bool hasStyles = false;
    /// In characters; 0 gives each item a line of its own.
    int itemLength = 0;
    /// Something that is wrong with the board.
    QString warning;
    /// The command of the board's kit that mends it, if one does.
    QString remedyId;
    QString remedyText;

    virtual int count() const = 0;
    virtual QStringList items(int first, int most) const = 0;
    virtual Spot spotOf(int item) const = 0;
    virtual std::vector<int> itemsAt(const Spot& spot) const = 0;
};

std::unique_ptr<AnswerSheet> answerSheetOf(const Board& board, AnswerStyle style);

} // namespace gridwright
