#include "ui/teach/tutor.h"

#include "ui/model/preferences.h"
#include "ui/support/messages.h"

namespace gridwright {

Tutor::Tutor(BoardEditor& editor) : m_editor(editor)
{
    connect(&editor.document(), &Document::boardChanged, this, &Tutor::followBoard);
}

void Tutor::stepThrough(const Topic& topic)
{
    if (m_playback) {
        m_playback->setTopic(topic);
        return;
    }
    Q_EMIT aboutToChange();
    m_practice.reset();
    if (m_review)
        m_review->setAside(true);
    m_playback = std::make_unique<Playback>(m_editor, topic);
    Q_EMIT changed();
}

void Tutor::practise(Practice::Task task)
{
    if (const Status possible = Practice::check(m_editor.board(), task); !possible) {
        stop();
        Q_EMIT m_editor.announced(toSentence(possible.error()));
        return;
    }
    takeDown();
    m_practice =
        std::make_unique<Practice>(m_editor.board(), task, m_editor.preferences(), m_editor.window());
    m_practisedIndex = m_editor.document().currentIndex();
    Q_EMIT changed();
}

Review& Tutor::startReview()
{
    if (m_review && m_playback) {
        stop();
    } else if (!m_review) {
        takeDown();
        m_review = std::make_unique<Review>(m_editor);
        Q_EMIT changed();
    }
    return *m_review;
}

void Tutor::takeDown()
{
    Q_EMIT aboutToChange();
    m_playback.reset();
    m_practice.reset();
    m_review.reset();
}

void Tutor::stop()
{
    std::unique_ptr<Review> waiting = m_playback ? std::move(m_review) : nullptr;
    takeDown();
    m_review = std::move(waiting);
    if (m_review)
        m_review->setAside(false);
    Q_EMIT changed();
}

void Tutor::goForward()
{
    Document& document = m_editor.document();
    if (m_playback && m_playback->index() + 1 < m_playback->count())
        m_playback->goTo(m_playback->index() + 1);
    else if (!m_editor.frame() && !m_practice && m_editor.hidesAnswer())
        m_editor.setRevealed(true);
    else
        document.setCurrentIndex(document.currentIndex() + 1);
}

void Tutor::goBack()
{
    Document& document = m_editor.document();
    if (m_playback && m_playback->index() > 0)
        m_playback->goTo(m_playback->index() - 1);
    else if (!m_playback && !m_practice && m_editor.preferences().values().hidesAnswers
             && !m_editor.hidesAnswer())
        m_editor.setRevealed(false);
    else
        document.setCurrentIndex(document.currentIndex() - 1);
}

void Tutor::followBoard()
{
    if (m_practice
        && (m_practisedIndex != m_editor.document().currentIndex()
            || m_practice->board() != m_editor.board()))
        practise(kindOf(m_editor.board()) == Kind::Maze ? m_practice->task() : Practice::Task::Predict);
}

} // namespace gridwright
