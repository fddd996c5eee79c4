#pragma once

#include "core/homework/marks/markbook.h"
#include "ui/homework/handout.h"

class QWidget;

namespace gridwright {

class Document;

// Each function shows a modal dialog, and returns no value if the user cancels it.

struct HomeworkChoice {
    AssignmentSource source;
    HandoutOptions options;
};

/// The robot is offered only if it is the given kind, since its task has to be open.
std::optional<HomeworkChoice> askHomework(QWidget* parent, const Document& document, const QString& kind);

/// Gives the markbook as the user has changed it. `document` has the boards that may join the tests, and the
/// robot's task if `offersRobot`.
std::optional<Markbook> askHowToMark(QWidget* parent, Markbook book, const Document& document,
                                     bool offersRobot);

} // namespace gridwright
