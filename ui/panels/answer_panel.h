#pragma once

#include "core/answer.h"

#include <QWidget>

#include <memory>

class QLabel;
class QToolButton;

namespace gridwright {

class AnswerContent;
class Document;
class Notice;
class SharedHighlight;
class Preferences;
class VirtualTable;
class BoardEditor;

class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(BoardEditor& editor, SharedHighlight& highlight, QWidget* parent = nullptr);
    ~AnswerPanel() override;

    /// Always that of the board as it is now, whichever view hears of a change first.
    const AnswerContent& content() const;

Q_SIGNALS:
    /// The accessible description has changed, which is the answer in a sentence.
    void reworded(const QString& description);
    void copyRequested();
    void commandRequested(const QString& id);

private:
    void refresh();

    const BoardEditor& m_editor;
    Document& m_document;
    const Preferences& m_preferences;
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
