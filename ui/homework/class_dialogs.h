#pragma once

#include "core/homework/marks/markbook.h"

class QWidget;

namespace gridwright {

class Document;

// Each function shows a modal dialog, and returns no value if the user cancels it.

struct HomeworkChoice {
    /// The KIND of `gridwright assignment`.
    QString kind;
    /// It is empty for a homework that pupils get.
    QString judge;
    bool usesOwnBoards = false;
    QString wording;
};

/// The robot is offered only if it is the given kind, since its task has to be open.
std::optional<HomeworkChoice> askHomework(QWidget* parent, const QString& kind);

/// Gives the markbook as the user has changed it. `document` has the boards that may join the tests, and the
/// robot's task if `offersRobot`.
std::optional<Markbook> askHowToMark(QWidget* parent, Markbook book, const Document& document,
                                     bool offersRobot);

} // namespace gridwright
