#pragma once

#include "core/exercise/exercise.h"
#include "core/exercise/graph_listing.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace gridwright {

class Notice;
class SharedHighlight;
class VirtualTable;
class TabModel;

class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(TabModel& tab, SharedHighlight& highlight, QWidget* parent = nullptr);

    /// It is made on demand, so it is right whichever view hears of a change first.
    const AnswerListing& listing() const;

private:
    void refresh();

    const TabModel& m_tab;
    mutable AnswerListing m_listing;
    mutable std::tuple<quint64, GraphForm, bool> m_listedFor{};

    QToolButton* m_style;
    QToolButton* m_copy;
    QLabel* m_headline;
    QLabel* m_detail;
    Notice* m_warning;
    VirtualTable* m_list;
};

} // namespace gridwright
