#include "ui/teach/tutor.h"

#include "ui/document/messages.h"
#include "ui/editor/preferences.h"

namespace gridwright {

Tutor::Tutor(Workbench& bench) : m_bench(bench)
{
    connect(&bench.document(), &Document::boardChanged, this, &Tutor::followBoard);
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
    m_playback = std::make_unique<Playback>(m_bench, topic);
    Q_EMIT changed();
}

void Tutor::practise(Practice::Task task)
{
    if (const Status possible = Practice::check(m_bench.board(), task); !possible) {
        stop();
        Q_EMIT m_bench.announced(toSentence(possible.error()));
        return;
    }
    takeDown();
    m_practice = std::make_unique<Practice>(m_bench.board(), task, m_bench.preferences(), m_bench.window());
    m_practisedIndex = m_bench.document().currentIndex();
    Q_EMIT changed();
}

Review& Tutor::startReview()
{
    if (m_review && m_playback) {
        stop();
    } else if (!m_review) {
        takeDown();
        m_review = std::make_unique<Review>(m_bench);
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
    Document& document = m_bench.document();
    if (m_playback && m_playback->index() + 1 < m_playback->count())
        m_playback->goTo(m_playback->index() + 1);
    else if (!m_bench.frame() && !m_practice && m_bench.hidesAnswer())
        m_bench.setRevealed(true);
    else
        document.setCurrentIndex(document.currentIndex() + 1);
}

void Tutor::goBack()
{
    Document& document = m_bench.document();
    if (m_playback && m_playback->index() > 0)
        m_playback->goTo(m_playback->index() - 1);
    else if (!m_playback && !m_practice && m_bench.preferences().values().hidesAnswers
             && !m_bench.hidesAnswer())
        m_bench.setRevealed(false);
    else
        document.setCurrentIndex(document.currentIndex() - 1);
}

void Tutor::followBoard()
{
    if (m_practice
        && (m_practisedIndex != m_bench.document().currentIndex() || m_practice->board() != m_bench.board()))
        practise(kindOf(m_bench.board()) == Kind::Maze ? m_practice->task() : Practice::Task::Predict);
}

} // namespace gridwright
