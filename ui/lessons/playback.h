#pragma once

#include <QTimer>

#include <array>

namespace gridwright {

/// Goes through numbered steps, by hand or at a chosen speed.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr std::array stepsPerSecond{1, 2, 4, 10, 30, 150, 1000, 50'000};

    explicit Playback(int speed);

    /// Pauses at the first of the steps from 0 to `lastStep`.
    void restart(int lastStep);
    /// While more steps may come, playing waits for them at the last one.
    void extend(int lastStep, bool mayGrow);
    /// While it plays, the time also lies between two steps.
    double time() const { return m_time; }
    int step() const { return static_cast<int>(m_time); }
    int lastStep() const { return m_lastStep; }
    bool isAtEnd() const { return step() == m_lastStep && !m_mayGrow; }
    bool mayGrow() const { return m_mayGrow; }
    /// This also pauses.
    void goTo(int step);

    bool isPlaying() const { return m_timer.isActive(); }
    /// Playing from the end starts again.
    void togglePlaying();
    /// The speed is an index into `stepsPerSecond`.
    int speed() const { return m_speed; }
    void setSpeed(int speed);

Q_SIGNALS:
    void changed();

protected:
    virtual bool pausesAt(int /*step*/) const { return false; }

private:
    void tick();

    double m_time = 0;
    int m_lastStep = 0;
    bool m_mayGrow = false;
    int m_speed;
    QTimer m_timer;
};

} // namespace gridwright
