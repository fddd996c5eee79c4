#pragma once

#include "core/homework/markbook.h"

class QWidget;

namespace gridwright {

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

struct MarkingChoice {
    /// The KIND of `gridwright grade`.
    QString kind;
    RunSettings settings;
    Scale scale;
    bool usesOwnBoards = false;
};

/// The robot is offered only if `offersRobot`, since its task has to be open.
std::optional<MarkingChoice> askHowToMark(QWidget* parent, const QString& source, MarkingChoice choice,
                                          bool offersRobot);

std::optional<Note> askNote(QWidget* parent, const Report& report, const Markbook& book);

} // namespace gridwright
