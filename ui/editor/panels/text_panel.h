#pragma once

#include "core/formats/reading.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QMimeData;
class QToolButton;

namespace gridwright {

class Document;
class Notice;
class SharedHighlight;
class Preferences;
class TabModel;
class TextEditor;
class VirtualTable;

/// The current board as text, live in both directions. Text that does not read becomes the board's draft.
class TextPanel : public QWidget {
    Q_OBJECT

public:
    TextPanel(TabModel& tab, SharedHighlight& highlight, QWidget* parent = nullptr);

    /// Every kind is shown as a list of strings, because a row of quoted cells would not fit the panel.
    static Layout textLayout() { return {.cellsApart = false}; }

    /// Why the text does not give a board; empty if it does.
    QString problem() const;
    void goToProblem();
    /// Whether a text that does not read is one that can be mended here.
    static bool canMend(const QString& text, const Diagnostic& error);
    void discardDraft();

Q_SIGNALS:
    void copyRequested();
    /// The data is to replace the board, and has not gone into its text.
    void boardPasted(const QMimeData& data);

private:
    void showBoard();
    void takeTyped();
    void takePasted(const QMimeData& data);
    Result<Reading> read(const std::string& text) const;
    void explain(const Result<Reading>& reading);
    void useDraft();

    Document& m_document;
    const Preferences& m_preferences;
    TextEditor* m_editor;
    VirtualTable* m_largeText;
    QLabel* m_largeNote;
    QToolButton* m_formatButton;
    Notice* m_problem;
    const Format* m_format;

    bool m_isTyping = false;
    /// The board before the typing began, whose marks survive the states that the text passes through.
    std::optional<Board> m_beforeTyping;
    int m_mergeId = 0;
    QElapsedTimer m_sinceTyped;
};

} // namespace gridwright
