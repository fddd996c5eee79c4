#pragma once

#include "core/answer.h"

#include <QWidget>

#include <memory>

class QLabel;
class QToolButton;

namespace gridwright {

class AnswerContent;
class Notice;
class SharedHighlight;
class VirtualTable;
class TabModel;

class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(TabModel& tab, SharedHighlight& highlight, QWidget* parent = nullptr);
    ~AnswerPanel() override;

    /// It is made on demand, so it is right whichever view hears of a change first.
    const AnswerContent& content() const;
    /// A hidden answer has no items, not even for a screen reader.
    int itemCount() const;

private:
    void refresh();

    const TabModel& m_tab;
    mutable std::unique_ptr<AnswerContent> m_content;
    mutable std::pair<quint64, AnswerStyle> m_contentIsFor{};

    QToolButton* m_style;
    QToolButton* m_copy;
    QLabel* m_headline;
    QLabel* m_detail;
    Notice* m_warning;
    VirtualTable* m_list;
};

} // namespace gridwright
