//! Has the session's questions thought about in the background, one at a time for each asker.

use super::{Executor, Job, Notice, Notices};
use crate::coach::Advice;
use crate::play::{Question, Session};

#[derive(Default)]
pub struct Coach {
    open: Vec<Thinking>,
}

struct Thinking {
    question: Question,
    /// A question that stays with no job has no answer, and is not asked again.
    job: Option<Job<Option<Advice>>>,
}

impl Coach {
    /// Hands the session the answers that have come and are still wanted.
    pub fn poll(&mut self, session: &mut Session, notices: &mut Notices) {
        self.drop_stale(session);
        for mut thinking in std::mem::take(&mut self.open) {
            match Job::poll(&mut thinking.job) {
                Some(Ok(Some(advice))) => {
                    session.handle_advice(thinking.question, Some(advice));
                    continue;
                }
                Some(Err(_)) => notices.say(Notice::JobFailed),
                Some(Ok(None)) => session.handle_advice(thinking.question.clone(), None),
                None => {}
            }
            self.open.push(thinking);
        }
    }

    pub fn ask(&mut self, session: &Session, executor: &dyn Executor) {
        self.drop_stale(session);
        for question in session.questions() {
            if self.open.iter().all(|thinking| thinking.question.asker() != question.asker()) {
                let asked = question.clone();
                let job = Job::start(executor, move |is_cancelled| asked.answer(is_cancelled));
                self.open.push(Thinking { question, job: Some(job) });
            }
        }
    }

    fn drop_stale(&mut self, session: &Session) {
        self.open.retain(|thinking| session.awaits(&thinking.question));
    }
}
