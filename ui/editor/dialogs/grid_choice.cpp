#include "ui/editor/dialogs/grid_choice.h"

#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/support/messages.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/masks.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace gridwright {

GridChoice::GridChoice(const Theme& theme) : m_buttons(new QButtonGroup(this))
{
    constexpr QSize picture(44, 44);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const GridKind& grid : allGrids()) {
        Maze maze = borderedMazeOn(grid, grid.isRound() ? Size{3, 3} : sizeForProportion(1, grid, 3)).value();
        setInnerWalls(maze, true);
        auto* button = new QToolButton;
        button->setObjectName(toQString(grid.name));
        button->setText(toQString(grid.title));
        button->setIcon(QPixmap::fromImage(boardThumbnail(maze, theme, picture, devicePixelRatioF())));
        button->setIconSize(picture);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::StrongFocus);
        m_buttons->addButton(button, row->count());
        row->addWidget(button);
    }
    row->addStretch();
    setIndex(0);
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int /*index*/, bool isOn) {
        if (isOn) {
            setFocusProxy(m_buttons->checkedButton());
            Q_EMIT changed();
        }
    });
    setFocusProxy(m_buttons->checkedButton());
}

int GridChoice::index() const
{
    return m_buttons->checkedId();
}

void GridChoice::setIndex(int index)
{
    if (QAbstractButton* button = m_buttons->button(index))
        button->setChecked(true);
}

} // namespace gridwright
