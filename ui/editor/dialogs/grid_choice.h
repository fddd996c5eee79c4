#pragma once

#include "core/maze/grids/grid_kinds.h"

#include <QWidget>

class QButtonGroup;

namespace gridwright {

struct Theme;

/// A row of pictures, one for each grid, of which one is chosen.
class GridChoice : public QWidget {
    Q_OBJECT
    Q_PROPERTY(int index READ index WRITE setIndex NOTIFY changed USER true)

public:
    explicit GridChoice(const Theme& theme);

    const GridKind& grid() const { return allGrids()[static_cast<std::size_t>(index())]; }
    int index() const;
    void setIndex(int index);

Q_SIGNALS:
    void changed();

private:
    QButtonGroup* m_buttons;
};

} // namespace gridwright
