import { type KeyboardEvent, useRef } from 'react';
import type { Lesson } from '#shared/contract/lessons';
import { ScopePicker } from '../scopes/scope-picker';
import { Checkbox, TextArea, TextField } from '../ui/fields';
import { useShortcuts } from '../ui/shortcuts';
import { choose } from './store';

interface Props {
  readonly lesson: Lesson;
  readonly text: string;
  readonly to: string;
  readonly skill: string | null;
  readonly onSubmit: () => unknown;
}

/** What would be proposed, and for whom. */
export function WordingForm({ lesson, text, to, skill, onSubmit }: Props) {
  const { id } = lesson;
  const field = useRef<HTMLTextAreaElement>(null);
  function edit() {
    field.current?.focus();
    field.current?.select();
  }
  useShortcuts('Lessons', [{ label: 'Edit the wording', keys: 'e', run: edit }]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.key === 'Escape') event.currentTarget.blur();
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!event.repeat) onSubmit();
  }

  return (
    <div className="card lesson-form">
      <TextArea
        ref={field}
        className="lesson-wording"
        label="Wording"
        hint="A suggestion. Press E to put it in your own words."
        rows={2}
        value={text}
        onChange={(next) => choose(id, { text: next })}
        onKeyDown={onKeyDown}
      />
      {skill === null ? (
        <ScopePicker label="For" value={to} onChange={(next) => choose(id, { to: next })} />
      ) : (
        <TextField
          label="Name of the skill"
          hint={`Kept in skills/${skill}/SKILL.md.`}
          value={skill}
          onChange={(next) => choose(id, { skill: next })}
          onKeyDown={onKeyDown}
        />
      )}
      <Checkbox
        label="Make it a skill"
        hint={
          lesson.kind === 'routine'
            ? 'This is a routine, which agents need only when you ask for it.'
            : 'Agents load a skill only when they need it.'
        }
        checked={skill !== null}
        onChange={(isSkill) => choose(id, { skill: isSkill ? lesson.skill : null })}
      />
    </div>
  );
}
