#pragma once

#include <QWidget>

namespace gridwright {

/// A feature's view of a whole document, which stands beside the board while that is edited.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{96, 128};

    /// What the list of boards shows for a board. It is null while it is being drawn.
    virtual QImage thumbnailOf(int index) = 0;
    /// It takes the place of printing the board.
    virtual void print() = 0;

Q_SIGNALS:
    void thumbnailsChanged();
};

} // namespace gridwright
