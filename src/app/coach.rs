//! Has the coach think about the session's questions in the background, one at a time.

use super::{Executor, Job, Notice, Notices};
use crate::bot::Advice;
use crate::play::{Question, Session};

#[derive(Default)]
pub struct Coach {
    /// A question that stays here with no job has no answer, and is not asked again.
    question: Option<Question>,
    job: Option<Job<Option<Advice>>>,
}

impl Coach {
    /// Hands the session its answer, if that has come and is still wanted.
    pub fn poll(&mut self, session: &mut Session, notices: &mut Notices) {
        self.drop_if_stale(session);
        match Job::poll(&mut self.job) {
            Some(Ok(Some(advice))) => {
                if let Some(question) = self.question.take() {
                    session.take_advice(question, advice);
                }
            }
            Some(Err(_)) => notices.say(Notice::JobFailed),
            Some(Ok(None)) | None => {}
        }
    }

    pub fn ask(&mut self, session: &Session, executor: &dyn Executor) {
        self.drop_if_stale(session);
        if self.question.is_none()
            && let Some(question) = session.question()
        {
            self.question = Some(question.clone());
            self.job = Some(Job::start(executor, move |_| question.answer()));
        }
    }

    fn drop_if_stale(&mut self, session: &Session) {
        if self.question.as_ref().is_some_and(|question| !session.awaits(question)) {
            *self = Self::default();
        }
    }
}
