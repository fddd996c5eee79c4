#pragma once

#include <QString>

namespace gridwright {

/// What the Undo and Redo commands work on: a document, or a pupil's guess.
class Undoable {
public:
    Undoable() = default;
    virtual ~Undoable() = default;
    Q_DISABLE_COPY_MOVE(Undoable)

    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    virtual QString undoText() const = 0;
    virtual QString redoText() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;
};

} // namespace gridwright
